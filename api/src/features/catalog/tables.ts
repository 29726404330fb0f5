import type { Generated } from 'kysely';
import type { Names } from '../../core/languages.ts';
import type { Json } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    goodsClasses: {
      id: Generated<number>;
      brandId: number;
      parentId: number | null;
      names: Json<Names>;
      image: string | null;
    };
    products: {
      id: Generated<number>;
      brandId: number;
      classId: number | null;
      name: string;
      /** The name after `fold`. */
      searchText: string;
      ean: string | null;
      articleNumber: string | null;
      image: string | null;
      family: string | null;
      watts: number | null;
      /** No longer offered, while all that refers to it stays. */
      archived: Generated<boolean>;
    };
    productRatings: {
      id: Generated<number>;
      productId: number;
      /** Null once the consumer is erased. */
      userId: number | null;
      stars: number;
      hidden: Generated<boolean>;
      /** When the stars were last chosen. */
      createdAt: Date;
    };
  }
}
