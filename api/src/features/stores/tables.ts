import type { Generated, GeneratedAlways } from 'kysely';
import type { Json } from '../../platform/database/tables.ts';
import type { Precision } from '../geocoding/schemas.ts';
import type { OpeningHours } from '../opening-hours/schemas.ts';
import type { Approval } from '../partners/tables.ts';

export const CONTACT_TYPES = ['INFO', 'SALES', 'SUPPORT'] as const;
export const SOURCES = ['IMPORT', 'SELF_REGISTRATION', 'PORTAL', 'DEMO'] as const;

export interface StoreFields {
  partnerId: number;
  name: string;
  street: string | null;
  nr: string | null;
  complement: string | null;
  zipcode: string | null;
  city: string | null;
  state: string | null;
  country: string;
  lat: number | null;
  lng: number | null;
  precision: Precision | null;
  timeZone: string;
  phone: string | null;
  fax: string | null;
  email: string | null;
  /** What its phone, fax and e-mail are for. */
  type: (typeof CONTACT_TYPES)[number] | null;
  homepage: string | null;
  description: string | null;
  image: string | null;
  hours: OpeningHours;
  categories: string[];
  services: string[];
  visible: boolean;
  approval: Approval;
  source: (typeof SOURCES)[number];
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    stores: Omit<StoreFields, 'hours'> & {
      id: Generated<number>;
      hours: Json<OpeningHours>;
      /** Name and address, folded. It starts with the name, so it sorts by that too. */
      searchText: GeneratedAlways<string>;
      createdAt: Date;
      updatedAt: Date;
    };
    /** What a brand knows of a store. */
    storeBrands: {
      storeId: number;
      brandId: number;
      erpNumber: string | null;
      /** When its store list stopped naming the store. */
      droppedAt: Date | null;
      /** When its staff hid the store. Only they can undo that. */
      hiddenAt: Date | null;
    };
    /** One run of placing a brand's rough pins again. It goes through the stores by id. */
    storePlacements: {
      id: Generated<number>;
      brandId: number;
      country: string | null;
      total: number;
      done: Generated<number>;
      moved: Generated<number>;
      failed: Generated<number>;
      lastStoreId: Generated<number>;
      userId: number;
      createdAt: Date;
      finishedAt: Date | null;
    };
    /** Each row is a product, or a whole class of goods, that a store sells. */
    assortments: { storeId: number; brandId: number; productId: number | null; classId: number | null };
  }
}
