import type { Api } from '../../http/api.ts';
import { flag, idParams, languageQuery, listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { streamTable } from '../../platform/spreadsheets/write-table.ts';
import { SPREADSHEET, sendSpreadsheet } from './downloads.ts';
import { DONE, PIN, QUEUED, REMARK } from './examples.ts';
import { IMPORT_LIMIT, importOperation } from './file-routes.ts';
import { findImports, readImport, readPins } from './find-imports.ts';
import { MOST_PINS } from './pins.ts';
import { badRows, findRemarks } from './remarks.ts';
import { downloadQuery, importsQuery, newImport, pin, remark, remarksQuery, storeImport } from './schemas.ts';
import { startImport } from './start-import.ts';

export function importRunRoutes(api: Api, { db, clock }: Platform): void {
  api.post(
    '/v1/store-imports',
    {
      config: IMPORT_LIMIT,
      schema: {
        ...importOperation('startStoreImport', 'Start the import of a store list, or its preview', {
          request: { fileID: 3, mapping: { name: 'Shop' }, country: 'DE' },
          response: QUEUED,
        }),
        body: newImport,
        response: { 202: storeImport },
      },
    },
    async ({ actor, body }, reply) => {
      const id = await inTransaction(db, (tx) => startImport(tx, actor, body, clock()));
      return reply.status(202).send(await readImport(db, actor, id));
    },
  );

  api.get(
    '/v1/store-imports',
    {
      schema: {
        ...importOperation('listStoreImports', 'List the runs of store imports', { response: wholeList([DONE]) }),
        querystring: importsQuery,
        response: listResponse(storeImport),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, {
        name: 'store-imports',
        item: storeImport.omit({ progress: true, mapping: true }),
        source: await findImports(db, actor, query),
      }),
  );

  api.get(
    '/v1/store-imports/:id',
    {
      schema: {
        ...importOperation('getStoreImport', "Get an import's progress and result", { response: DONE }),
        params: idParams,
        response: { 200: storeImport },
      },
    },
    ({ actor, params }) => readImport(db, actor, params.id),
  );

  api.get(
    '/v1/store-imports/:id/remarks',
    {
      schema: {
        ...importOperation('listStoreImportRemarks', "List an import's rejected rows, warnings and hidden stores", {
          response: wholeList([REMARK]),
        }),
        params: idParams,
        querystring: remarksQuery,
        response: listResponse(remark),
      },
    },
    async ({ actor, params, query }, reply) => {
      const { id } = await readImport(db, actor, params.id);
      return sendList(reply, query, { name: `import-${id}-remarks`, item: remark, source: findRemarks(db, id, query) });
    },
  );

  api.get(
    '/v1/store-imports/:id/bad-rows',
    {
      schema: {
        ...importOperation('getStoreImportBadRows', "Download an import's rejected rows, to mend and import again", {
          response: 'Shop,Town,Row,Problem\r\n,Berlin,7,The name is missing.\r\n',
        }),
        params: idParams,
        querystring: downloadQuery.extend({
          ...languageQuery.shape,
          warnings: flag.default(false).describe('Also the rows with a warning'),
        }),
        response: SPREADSHEET,
      },
    },
    async ({ actor, params, query }, reply) => {
      const { id } = await readImport(db, actor, params.id);
      const content = streamTable(badRows(db, id, query), query.format);
      return sendSpreadsheet(reply, `import-${id}-bad-rows`, query.format, content);
    },
  );

  api.get(
    '/v1/store-imports/:id/pins',
    {
      schema: {
        ...importOperation('listStoreImportPins', `List where a preview's stores are: all, or ${MOST_PINS} of them`, {
          response: wholeList([PIN]),
        }),
        params: idParams,
        response: { 200: listOf(pin) },
      },
    },
    ({ actor, params }) => readPins(db, actor, params.id),
  );
}
