import type { Generated, Selectable } from 'kysely';
import type { Names } from '../../core/languages.ts';
import type { Json, Tables } from '../../platform/database/tables.ts';
import type { AudienceColumns } from '../audiences/stored-audience.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Somebody else's site, such as a print shop, which partners enter with a token of ours. */
    shops: AudienceColumns & {
      id: Generated<number>;
      brandId: number;
      code: string;
      name: string;
      descriptions: Json<Names>;
      picture: string | null;
      url: string;
      /** Shared with the shop. It signs the tokens, so it cannot be stored as a hash. */
      secret: string;
      active: boolean;
    };
  }
}

export type ShopRow = Selectable<Tables['shops']>;
