import type { ColumnType, Generated } from 'kysely';
import type { Point } from '../../platform/sphere.ts';

/** One place of a postcode. `code` is a `postcodeKey`. */
export interface PostcodeRow extends Point {
  code: string;
  place: string;
  state: string | null;
}

/** Where an outside service puts a street address. */
export interface StreetPin extends Point {
  precision: 'address' | 'street';
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** One row for each import of a country. Only its `CURRENT` table answers. */
    postcodeTables: {
      id: Generated<number>;
      country: string;
      status: 'LOADING' | 'CURRENT' | 'REPLACED';
      createdAt: Date;
    };
    postcodes: PostcodeRow & { tableId: number; placeKey: string };
    /** The outside service's answers. No `pin` means that it did not know the address. */
    geocodedAddresses: {
      queryHash: string;
      pin: ColumnType<StreetPin | null, string | null, string | null>;
      expiresAt: Date;
    };
    /** When a service may be asked next, by any of the installation's processes. */
    geocoderTurns: { service: string; nextAt: Date };
  }
}
