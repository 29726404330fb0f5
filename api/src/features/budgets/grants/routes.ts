import { actorBrand } from '../../../core/scope.ts';
import { type Api, securedOperation } from '../../../http/api.ts';
import { idempotencyHeaders, onceOnly } from '../../../http/idempotency.ts';
import { FILE_UPLOAD, fileBody } from '../../../http/uploads.ts';
import type { Platform } from '../../../platform/platform.ts';
import { MEGABYTE } from '../../../platform/sizes.ts';
import { euros, PARTNER } from '../examples.ts';
import { grantToGroup } from './grant-to-group.ts';
import { importGrants, readGrantFile } from './import-grants.ts';
import { grantQuery, grantReport, groupGrant, importQuery, importReport } from './schemas.ts';

const TAG = 'Budgets';
const REPORT = {
  created: 1,
  updated: 0,
  unchanged: 0,
  totals: [euros(500)],
  preview: [{ partner: PARTNER, amount: euros(500), change: euros(500) }],
};

export function grantRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.post(
    '/v1/budgets/grants',
    {
      schema: {
        ...securedOperation(
          'budgets.manage',
          TAG,
          'grantBudgets',
          'Grant budget to the partners of tiers or a channel',
          {
            request: { name: 'Spring 2027', amount: euros(500), tiers: ['RCSP_GOLD'] },
            response: { ...REPORT, overdrawn: [] },
          },
        ),
        headers: idempotencyHeaders,
        querystring: grantQuery,
        body: groupGrant,
        response: { 200: grantReport },
      },
    },
    async (request) => {
      const { actor, query, body } = request;
      const order = { brandId: (await actorBrand(db, actor, query.brand)).id, dryRun: query.dryRun, form: body };
      return onceOnly(platform, request, (tx) => grantToGroup(tx, actor, order, clock()));
    },
  );

  api.post(
    '/v1/budgets/grants/import',
    {
      bodyLimit: 5 * MEGABYTE,
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('budgets.manage', TAG, 'importBudgets', 'Grant the budgets in an XLSX, CSV or TSV file', {
          request: '(the file)',
          response: { ...REPORT, rejected: [], unusedColumns: [], skippedSheets: [] },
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
      const order = {
        ...query,
        brandId: (await actorBrand(db, actor, query.brand)).id,
        table: await readGrantFile(body),
      };
      return onceOnly(platform, request, (tx) => importGrants(tx, actor, order, clock()));
    },
  );
}
