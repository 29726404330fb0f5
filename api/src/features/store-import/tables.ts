import type { Json } from '../../platform/database/tables.ts';
import type { Values } from './values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** What a store's row said at the last import. It tells a changed cell from an edit made since. */
    importedRows: {
      storeId: number;
      brandId: number;
      cells: Json<Partial<Values>>;
      /** The street geocoder failed, so the next import asks again. */
      awaitsGeocoder: boolean;
    };
  }
}
