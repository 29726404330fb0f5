import { actorBrand } from '../../../core/scope.ts';
import { type Api, securedOperation } from '../../../http/api.ts';
import { FILE_UPLOAD, fileBody } from '../../../http/uploads.ts';
import { inTransaction } from '../../../platform/database/db.ts';
import type { Platform } from '../../../platform/platform.ts';
import { MEGABYTE } from '../../../platform/sizes.ts';
import { importProducts, readProductFile } from './import-products.ts';
import { remark } from './remarks.ts';
import { type ImportReport, importQuery, importReport } from './schemas.ts';

const EXAMPLE: ImportReport = {
  created: 1,
  updated: 0,
  unchanged: 0,
  rejected: [remark(3, 'digits_lost', 'EAN', '4.00638E+12')],
  warnings: [],
  newClasses: [],
  columns: [
    { field: 'name', header: 'Model' },
    { field: 'ean', header: 'EAN' },
  ],
  unusedColumns: ['Price'],
  skippedSheets: [],
  preview: [{ row: 2, action: 'CREATED', name: 'Alpha 405', ean: '2000000000015' }],
};

export function productImportRoutes(api: Api, { db, clock }: Platform): void {
  api.post(
    '/v1/products/import',
    {
      bodyLimit: 20 * MEGABYTE,
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('products.write', 'Catalog', 'importProducts', 'Import products from XLSX, CSV or TSV', {
          request: '(the file)',
          response: EXAMPLE,
        }),
        ...FILE_UPLOAD,
        querystring: importQuery,
        body: fileBody,
        response: { 200: importReport },
      },
    },
    async ({ actor, query, body }) => {
      const brand = await actorBrand(db, actor, query.brand);
      const table = await readProductFile(body);
      return inTransaction(db, (tx) => importProducts(tx, actor, brand.id, table, query, clock()));
    },
  );
}
