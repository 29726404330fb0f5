import type { Json } from '../../platform/database/tables.ts';
import type { Values } from './values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** What a partner's row said at the last import, so that the next one can tell which cells changed. */
    importedPartnerRows: { partnerId: number; brandId: number; cells: Json<Values> };
  }
}
