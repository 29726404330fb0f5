import type { ColumnType } from 'kysely';
import type { Precision } from '../geocoding/schemas.ts';
import type { OpeningHours } from '../opening-hours/schemas.ts';

/** A device that is ready for demonstration while its campaign runs. Instants are milliseconds since 1970. */
export interface Demonstration {
  deviceId: number;
  productId: number;
  campaignId: number;
  from: number;
  until: number | null;
}

/** What searches filter and rank by. */
export interface Facets {
  lat: number;
  lng: number;
  country: string;
  /** For a locator of one partner's stores. No answer shows it. */
  partnerId: number;
  name: string;
  street: string | null;
  nr: string | null;
  tier: string | null;
  recentWatts: number;
  categories: string[];
  services: string[];
  hours: OpeningHours;
  timeZone: string;
  productIds: number[];
  classIds: number[];
  demonstrations: Demonstration[];
}

/** The rest of what the public may see. */
export interface Card {
  erpNumber: string | null;
  complement: string | null;
  zipcode: string | null;
  city: string | null;
  state: string | null;
  precision: Precision;
  phone: string | null;
  email: string | null;
  homepage: string | null;
  description: string | null;
  image: string | null;
  contactable: boolean;
}

type NullableJson<Value> = ColumnType<Value | null, string | null, string | null>;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    listingRevision: { revision: number };
    /** `facets` and `card` are null while the store is not listed. */
    listings: {
      storeId: number;
      brandId: number;
      revision: number;
      listedUntil: Date | null;
      facets: NullableJson<Facets>;
      card: NullableJson<Card>;
    };
  }
}
