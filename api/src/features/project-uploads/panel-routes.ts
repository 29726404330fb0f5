import { z } from 'zod';
import { translator } from '../../core/texts.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, languageQuery } from '../../http/fields.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { streamTable } from '../../platform/spreadsheets/write-table.ts';
import { SPREADSHEET, sendSpreadsheet } from '../import-runs/downloads.ts';
import { IMPORT_LIMIT } from '../import-runs/file-routes.ts';
import {
  importPanels,
  MOST_PANEL_ROWS,
  PANEL_FIELDS,
  type PanelReport,
  panelFileQuery,
  panelReport,
  readPanelFile,
} from './panel-spreadsheet.ts';
import { BUNDLE } from './remarks.ts';

const TAG = 'Solar projects';

const EXAMPLE: PanelReport = {
  created: 1,
  unchanged: 0,
  panelCount: 1,
  rejected: [],
  warnings: [],
  results: [
    {
      rowNr: 2,
      outcome: 'ADDED',
      serialnumber: 'SV100001',
      model: 'Alpha 405',
      added: 1,
      unverified: 0,
      taken: 0,
      removedPrefix: null,
    },
  ],
  headers: ['Serial number'],
  columns: [{ field: 'serialnumber', column: 'Serial number' }],
  unusedColumns: [],
  skippedSheets: [],
};

export const downloadQuery = languageQuery.extend({ format: z.enum(['xlsx', 'csv']).default('xlsx') });

export function panelSpreadsheetRoutes(api: Api, { db, clock }: Platform): void {
  api.post(
    '/v1/solar/projects/:id/panel-spreadsheet',
    {
      config: IMPORT_LIMIT,
      bodyLimit: 10 * MEGABYTE,
      schema: {
        ...securedOperation(
          'projects.write',
          TAG,
          'importProjectPanels',
          `Add panels from XLSX, CSV or TSV, up to ${MOST_PANEL_ROWS.toLocaleString('en')} rows`,
          { request: 'Serial number\nSV100001\n', response: EXAMPLE },
        ),
        ...FILE_UPLOAD,
        params: idParams,
        querystring: panelFileQuery,
        body: fileBody,
        response: { 200: panelReport },
      },
    },
    async ({ actor, params, query, body }) => {
      const file = await readPanelFile(body, query);
      return inTransaction(db, (tx) => importPanels(tx, actor, params.id, file, query, clock()));
    },
  );

  api.get(
    '/v1/solar/panel-spreadsheet/template',
    {
      schema: {
        ...securedOperation('projects.write', TAG, 'getPanelTemplate', 'Download an empty list of panels', {
          response: 'Serial number,Model,…',
        }),
        querystring: downloadQuery,
        response: SPREADSHEET,
      },
    },
    async ({ query: { language, format } }, reply) => {
      const t = translator(BUNDLE, language);
      const header = PANEL_FIELDS.map((field) => t(`field.${field}`));
      return sendSpreadsheet(reply, 'panels', format, streamTable([[header]], format, [...header.keys()]));
    },
  );
}
