import { type Api, securedOperation } from '../../http/api.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import { SPREADSHEET, sendSpreadsheet } from '../import-runs/downloads.ts';
import { downloadQuery } from '../import-runs/schemas.ts';
import { IMPORT_REPORT, SEND_REPORT, SENT, TEMPLATE } from './examples.ts';
import { importFile, importJson } from './import-deliveries.ts';
import { importQuery, importReport, sendQuery, sendReport, sentDeliveries } from './import-schemas.ts';

export function importRoutes(api: Api, platform: Platform): void {
  api.post(
    '/v1/solar/deliveries',
    {
      bodyLimit: 5 * MEGABYTE,
      schema: {
        ...securedOperation('deliveries.write', 'Deliveries', 'saveDeliveries', 'Add or correct delivered panels', {
          request: SENT,
          response: SEND_REPORT,
        }),
        querystring: sendQuery,
        body: sentDeliveries,
        response: { 200: sendReport },
      },
    },
    ({ actor, body, query }) => importJson(platform, actor, body, query),
  );

  api.post(
    '/v1/solar/deliveries/import',
    {
      bodyLimit: 20 * MEGABYTE,
      config: { rateLimit: { max: 200, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('deliveries.write', 'Deliveries', 'importDeliveries', 'Import XLSX, CSV or TSV', {
          request: '(the file)',
          response: IMPORT_REPORT,
        }),
        ...FILE_UPLOAD,
        querystring: importQuery,
        body: fileBody,
        response: { 200: importReport },
      },
    },
    ({ actor, body, query }) => importFile(platform, actor, body, query),
  );

  api.get(
    '/v1/solar/deliveries/template',
    {
      schema: {
        ...securedOperation(
          'deliveries.write',
          'Deliveries',
          'getDeliveryTemplate',
          'Download an empty file to fill in',
          {
            response: 'Order number,Delivery number,…',
          },
        ),
        querystring: downloadQuery,
        response: SPREADSHEET,
      },
    },
    async ({ query: { format } }, reply) =>
      sendSpreadsheet(reply, 'deliveries-template', format, await writeTable(TEMPLATE, format)),
  );
}
