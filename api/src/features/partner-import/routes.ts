import { type Api, securedOperation } from '../../http/api.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { importPartners } from './import-partners.ts';
import { remarkOn } from './remarks.ts';
import { type ImportReport, importQuery, importReport } from './schemas.ts';

const EXAMPLE: ImportReport = {
  created: 0,
  updated: 1,
  unchanged: 0,
  rejected: [remarkOn(3, 'unknown_tier', { column: 'Status', value: 'Glod' })],
  warnings: [],
  changes: [
    {
      row: 2,
      partnerID: 41,
      displayname: 'Example Solar',
      erpusage: 'RCSP_GOLD',
      certifiedUntil: null,
      fields: ['erpusage'],
    },
  ],
  headers: ['Partner', 'Status'],
  columns: [
    { field: 'displayname', column: 'Partner' },
    { field: 'erpusage', column: 'Status' },
  ],
  unusedColumns: [],
  skippedSheets: [],
};

export function partnerImportRoutes(api: Api, platform: Platform): void {
  api.post(
    '/v1/partners/import',
    {
      bodyLimit: 20 * MEGABYTE,
      config: { rateLimit: { max: 200, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation(
          'partners.manage',
          'Partners',
          'importPartners',
          'Create and update up to 20,000 partners from XLSX, CSV or TSV',
          {
            request: '(the file)',
            response: EXAMPLE,
          },
        ),
        ...FILE_UPLOAD,
        querystring: importQuery,
        body: fileBody,
        response: { 200: importReport },
      },
    },
    ({ actor, body, query }) => importPartners(platform, actor, body, query),
  );
}
