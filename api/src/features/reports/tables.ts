import type { Names } from '../../core/languages.ts';
import type { Json } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Where the squares lie in which visitors have searched. Far from any town, all else is null. */
    searchPlaces: {
      square: number;
      country: string | null;
      /** Such as `US-OR`. */
      region: string | null;
      /** The town's latitude and longitude, such as `53.55,9.99`. */
      place: string | null;
      /** The town's, in every language. */
      names: Json<Names | null>;
    };
    /** Most addresses name no state, so a store's region is looked up. It holds while the store stays in that square. */
    storeRegions: { storeId: number; square: number; region: string | null };
  }
}
