import { actorBrand } from '../../../core/scope.ts';
import { type Api, securedOperation } from '../../../http/api.ts';
import { idempotencyHeaders, onceOnly } from '../../../http/idempotency.ts';
import { FILE_UPLOAD, fileBody } from '../../../http/uploads.ts';
import type { Platform } from '../../../platform/platform.ts';
import { MEGABYTE } from '../../../platform/sizes.ts';
import { importBalances, readBalanceFile } from './import-balances.ts';
import { type ImportReport, importQuery, importReport } from './schemas.ts';

const EXAMPLE: ImportReport = {
  created: 1,
  updated: 0,
  unchanged: 0,
  coins: 120.5,
  rejected: [],
  warnings: [],
  unusedColumns: [],
  skippedSheets: [],
  preview: [
    {
      row: 2,
      partner: { id: 41, name: 'Example Solar' },
      programme: 'Select Europe',
      coins: 120.5,
      expiresOn: '2027-03-31',
    },
  ],
};

export function openingBalanceRoutes(api: Api, platform: Platform): void {
  api.post(
    '/v1/coins/opening-balances/import',
    {
      bodyLimit: 5 * MEGABYTE,
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('coins.manage', 'Coins', 'importOpeningBalances', 'Import balances from XLSX, CSV or TSV', {
          request: '(the file)',
          response: EXAMPLE,
        }),
        ...FILE_UPLOAD,
        headers: idempotencyHeaders,
        querystring: importQuery,
        body: fileBody,
        response: { 200: importReport },
      },
    },
    async (request) => {
      const { actor, query, body } = request;
      const { id: brandId } = await actorBrand(platform.db, actor, query.brand);
      const order = { brandId, table: await readBalanceFile(body), dryRun: query.dryRun };
      return onceOnly(platform, request, (tx) => importBalances(tx, actor, order, platform.clock()));
    },
  );
}
