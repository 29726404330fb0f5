import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT } from '../../http/api.ts';
import { brandQuery, idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { QUEUED, SHEET_URL } from '../import-runs/examples.ts';
import { IMPORT_LIMIT, importOperation, storeFileRoutes } from '../import-runs/file-routes.ts';
import { readImport } from '../import-runs/find-imports.ts';
import { importRunRoutes } from '../import-runs/run-routes.ts';
import { storeImport } from '../import-runs/schemas.ts';
import { findSavedImports, readSavedImport } from './find-saved-imports.ts';
import { changeSavedImport, createSavedImport, deleteSavedImport, runSavedImport } from './manage-saved-imports.ts';
import {
  newSavedImport,
  type SavedImportResource,
  savedImport,
  savedImportPatch,
  savedImportsQuery,
} from './schemas.ts';

const NEW = { name: 'Dealer sheet', url: SHEET_URL, frequency: 'DAILY', hour: 5 } as const;

const EXAMPLE: SavedImportResource = {
  ...NEW,
  id: 2,
  brand: 'default',
  mapping: {},
  country: null,
  sync: false,
  dayOfWeek: 1,
  timeZone: 'UTC',
  recipients: [],
  language: 'en',
  enabled: true,
  nextRunAt: '2026-05-05T05:00:00.000Z',
  lastRun: null,
};

function savedImportRoutes(api: Api, { config, db, clock }: Platform): void {
  api.get(
    '/v1/saved-imports',
    {
      schema: {
        ...importOperation('listSavedImports', 'List the saved imports', { response: wholeList([EXAMPLE]) }),
        querystring: savedImportsQuery,
        response: listResponse(savedImport),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findSavedImports(db, actor, query);
      return sendList(reply, query, { name: 'saved-imports', item: savedImport, source });
    },
  );

  api.post(
    '/v1/saved-imports',
    {
      config: IMPORT_LIMIT,
      schema: {
        ...importOperation('createSavedImport', 'Save an import that fetches its list on a schedule', {
          request: NEW,
          response: EXAMPLE,
        }),
        querystring: brandQuery,
        body: newSavedImport,
        response: { 201: savedImport },
      },
    },
    async ({ actor, query, body }, reply) => {
      const { id: brandId } = await actorBrand(db, actor, query.brand);
      const id = await inTransaction(db, (tx) => createSavedImport(tx, config, actor, { ...body, brandId }, clock()));
      return reply.status(201).send(await readSavedImport(db, actor, id));
    },
  );

  api.get(
    '/v1/saved-imports/:id',
    {
      schema: {
        ...importOperation('getSavedImport', 'Get a saved import', { response: EXAMPLE }),
        params: idParams,
        response: { 200: savedImport },
      },
    },
    ({ actor, params }) => readSavedImport(db, actor, params.id),
  );

  api.patch(
    '/v1/saved-imports/:id',
    {
      schema: {
        ...importOperation('changeSavedImport', 'Change a saved import, or switch it on or off', {
          request: { enabled: true },
          response: EXAMPLE,
        }),
        params: idParams,
        body: savedImportPatch,
        response: { 200: savedImport },
      },
    },
    async ({ actor, params: { id }, body }) => {
      await inTransaction(db, (tx) => changeSavedImport(tx, config, actor, { ...body, id }, clock()));
      return readSavedImport(db, actor, id);
    },
  );

  api.delete(
    '/v1/saved-imports/:id',
    {
      schema: {
        ...importOperation('deleteSavedImport', 'Delete a saved import. Its stores and its runs stay'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteSavedImport(tx, actor, params.id, clock()))),
  );

  api.post(
    '/v1/saved-imports/:id/runs',
    {
      config: IMPORT_LIMIT,
      schema: {
        ...importOperation('runSavedImport', 'Run a saved import now', {
          response: { ...QUEUED, name: NEW.name, source: 'SAVED_IMPORT', savedImportID: 2, fileID: null },
        }),
        params: idParams,
        response: { 202: storeImport },
      },
    },
    async ({ actor, params }, reply) => {
      const id = await inTransaction(db, (tx) => runSavedImport(tx, actor, params.id, clock()));
      return reply.status(202).send(await readImport(db, actor, id));
    },
  );
}

export function importRoutes(api: Api, platform: Platform): void {
  storeFileRoutes(api, platform);
  importRunRoutes(api, platform);
  savedImportRoutes(api, platform);
}
