import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { IMPORT_LIMIT } from '../import-runs/file-routes.ts';
import { CSV, LISTED_UPLOAD, UPLOAD } from './examples.ts';
import { uploadFileRoutes, uploadOperation } from './file-routes.ts';
import { findUploads, readUpload } from './find-uploads.ts';
import {
  changeUpload,
  createUpload,
  deleteUpload,
  readUploadFile,
  runsAtOnce,
  startRegistration,
} from './manage-uploads.ts';
import { panelSpreadsheetRoutes } from './panel-routes.ts';
import { registerUpload } from './run-upload.ts';
import { listedUpload, newUploadQuery, projectUpload, UPLOAD_LIMITS, uploadPatch, uploadsQuery } from './schemas.ts';

export function projectUploadRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  panelSpreadsheetRoutes(api, platform);
  uploadFileRoutes(api, platform);

  api.post(
    '/v1/solar/project-uploads',
    {
      config: IMPORT_LIMIT,
      bodyLimit: UPLOAD_LIMITS.megabytes * MEGABYTE,
      schema: {
        ...uploadOperation('uploadProjects', 'Upload projects (XLSX, CSV or TSV) for a preview', {
          request: CSV,
          response: UPLOAD,
        }),
        ...FILE_UPLOAD,
        headers: idempotencyHeaders,
        querystring: newUploadQuery,
        body: fileBody,
        response: { 201: projectUpload },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      const brand = await actorBrand(db, actor, query.brand);
      const table = await readUploadFile(body, query);
      const id = await onceOnly(platform, request, (tx) => createUpload(tx, actor, brand.id, table, query, clock()));
      return reply.status(201).send(await readUpload(db, actor, id));
    },
  );

  api.get(
    '/v1/solar/project-uploads',
    {
      schema: {
        ...uploadOperation('listProjectUploads', `List the uploads of the last ${UPLOAD_LIMITS.days} days`, {
          response: wholeList([LISTED_UPLOAD]),
        }),
        querystring: uploadsQuery,
        response: listResponse(listedUpload),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'uploads', item: listedUpload, source: await findUploads(db, actor, query) }),
  );

  api.get(
    '/v1/solar/project-uploads/:id',
    {
      schema: {
        ...uploadOperation('getProjectUpload', 'Get an upload with its progress', { response: UPLOAD }),
        params: idParams,
        response: { 200: projectUpload },
      },
    },
    ({ actor, params }) => readUpload(db, actor, params.id),
  );

  api.patch(
    '/v1/solar/project-uploads/:id',
    {
      config: IMPORT_LIMIT,
      schema: {
        ...uploadOperation('changeProjectUpload', 'Check a preview again, with other choices', {
          request: { dateOrder: 'DAY_FIRST' },
          response: { ...UPLOAD, dateOrder: 'DAY_FIRST' },
        }),
        params: idParams,
        body: uploadPatch,
        response: { 200: projectUpload },
      },
    },
    async ({ actor, params, body }) => {
      await inTransaction(db, (tx) => changeUpload(tx, actor, params.id, body, clock()));
      return readUpload(db, actor, params.id);
    },
  );

  api.post(
    '/v1/solar/project-uploads/:id/register',
    {
      schema: {
        ...uploadOperation('registerProjectUpload', "Register a preview's ready rows", {
          response: { ...UPLOAD, status: 'DONE', counts: { ...UPLOAD.counts, ready: 0, registered: 1 } },
        }),
        params: idParams,
        response: { 200: projectUpload },
      },
    },
    async ({ actor, params }) => {
      const upload = await inTransaction(db, (tx) => startRegistration(tx, actor, params.id, clock()));
      if (runsAtOnce(upload)) await registerUpload(platform, upload.id);
      return readUpload(db, actor, params.id);
    },
  );

  api.delete(
    '/v1/solar/project-uploads/:id',
    {
      schema: {
        ...uploadOperation('deleteProjectUpload', 'Stop and delete an upload. Its registered projects stay.'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteUpload(tx, actor, params.id, clock()))),
  );
}
