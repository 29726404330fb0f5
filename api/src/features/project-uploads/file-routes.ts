import { z } from 'zod';
import { type Api, type Example, type Operation, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { SPREADSHEET, sendSpreadsheet } from '../import-runs/downloads.ts';
import { ROW } from './examples.ts';
import { findRows, getUpload } from './find-uploads.ts';
import { downloadQuery } from './panel-routes.ts';
import { rowsQuery, uploadedRow } from './schemas.ts';
import { TEMPLATES, writeFailedRows, writeTemplate } from './write-files.ts';

export const uploadOperation = (operationId: string, summary: string, example?: Example): Operation =>
  securedOperation('projects.write', 'Mass upload', operationId, summary, example);

/** The templates, and an upload's rows. */
export function uploadFileRoutes(api: Api, { db }: Platform): void {
  api.get(
    '/v1/solar/project-uploads/template',
    {
      schema: {
        ...uploadOperation('getProjectUploadTemplate', 'Download an empty list of projects', {
          response: 'Owner first name,Owner last name,…',
        }),
        querystring: downloadQuery.extend({ template: z.enum(TEMPLATES).default('REGIONAL') }),
        response: SPREADSHEET,
      },
    },
    async ({ actor, query: { template, ...file } }, reply) =>
      sendSpreadsheet(reply, `projects-${template.toLowerCase()}`, file.format, writeTemplate(actor, template, file)),
  );

  api.get(
    '/v1/solar/project-uploads/:id/rows',
    {
      schema: {
        ...uploadOperation('listProjectUploadRows', 'List what has become of each row', { response: wholeList([ROW]) }),
        params: idParams,
        querystring: rowsQuery,
        response: listResponse(uploadedRow),
      },
    },
    async ({ actor, params, query }, reply) => {
      const source = findRows(db, await getUpload(db, actor, params.id), query);
      // A file has the remarks in words only.
      const item = query.format ? uploadedRow.omit({ remarks: true }) : uploadedRow;
      return sendList(reply, query, { name: `upload-${params.id}`, item, source });
    },
  );

  api.get(
    '/v1/solar/project-uploads/:id/failed-rows',
    {
      schema: {
        ...uploadOperation('getFailedUploadRows', 'Download the failed rows, to mend and upload again', {
          response: 'Problem,Owner first name,…',
        }),
        params: idParams,
        querystring: downloadQuery,
        response: SPREADSHEET,
      },
    },
    async ({ actor, params, query }, reply) => {
      const content = writeFailedRows(db, await getUpload(db, actor, params.id), query);
      return sendSpreadsheet(reply, `upload-${params.id}-failed-rows`, query.format, content);
    },
  );
}
