import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { brandQuery, idParams, wholeList } from '../../http/fields.ts';
import { fileQuery, mappingOf } from '../../http/imports.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { DISTRIBUTOR, FORM, REPORT } from './examples.ts';
import { findDistributors, readDistributor } from './find-distributors.ts';
import { distributorReport, importDistributors } from './import-distributors.ts';
import { installerRoutes } from './installer-routes.ts';
import { addDistributor, changeDistributor } from './manage-distributors.ts';
import { mergeDistributors } from './merge-distributors.ts';
import { FIELDS, readDistributorFile } from './read-distributor-file.ts';
import { distributor, distributorPatch, distributorsQuery, mergeForm, newDistributor } from './schemas.ts';

export function distributorRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  installerRoutes(api, platform);

  api.get(
    '/v1/solar/distributors',
    {
      schema: {
        ...securedOperation('projects.read', 'Distributors', 'listDistributors', 'List distributors', {
          response: wholeList([DISTRIBUTOR]),
        }),
        querystring: distributorsQuery,
        response: listResponse(distributor),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findDistributors(db, actor, query);
      return sendList(reply, query, { name: 'distributors', item: distributor, source });
    },
  );

  api.post(
    '/v1/solar/distributors',
    {
      schema: {
        ...securedOperation('projects.manage', 'Distributors', 'createDistributor', 'Create a distributor', {
          request: FORM,
          response: DISTRIBUTOR,
        }),
        querystring: brandQuery,
        body: newDistributor,
        response: { 201: distributor },
      },
    },
    async ({ actor, query, body }, reply) => {
      const brand = await actorBrand(db, actor, query.brand);
      const created = await inTransaction(db, (tx) => addDistributor(tx, actor, brand.id, body, clock()));
      return reply.status(201).send(created);
    },
  );

  api.post(
    '/v1/solar/distributors/import',
    {
      bodyLimit: 5 * MEGABYTE,
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('projects.manage', 'Distributors', 'importDistributors', 'Import XLSX, CSV or TSV', {
          request: '(the file)',
          response: REPORT,
        }),
        ...FILE_UPLOAD,
        querystring: fileQuery(FIELDS),
        body: fileBody,
        response: { 200: distributorReport },
      },
    },
    async ({ actor, query: { brand, dryRun, map }, body }) => {
      const { id: brandId } = await actorBrand(db, actor, brand);
      const file = await readDistributorFile(body, mappingOf(map));
      return inTransaction(db, (tx) => importDistributors(tx, actor, { brandId, dryRun }, file, clock()));
    },
  );

  api.get(
    '/v1/solar/distributors/:id',
    {
      schema: {
        ...securedOperation('projects.read', 'Distributors', 'getDistributor', 'Get a distributor', {
          response: DISTRIBUTOR,
        }),
        params: idParams,
        response: { 200: distributor },
      },
    },
    ({ actor, params }) => readDistributor(db, actor, params.id),
  );

  api.patch(
    '/v1/solar/distributors/:id',
    {
      schema: {
        ...securedOperation('projects.manage', 'Distributors', 'changeDistributor', 'Change, list or archive it', {
          request: { status: 'LISTED' },
          response: DISTRIBUTOR,
        }),
        params: idParams,
        body: distributorPatch,
        response: { 200: distributor },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeDistributor(tx, actor, params.id, body, clock())),
  );

  api.post(
    '/v1/solar/distributors/:id/merge',
    {
      schema: {
        ...securedOperation('projects.manage', 'Distributors', 'mergeDistributor', 'Merge it into another', {
          request: { targetID: 1 },
          response: DISTRIBUTOR,
        }),
        params: idParams,
        body: mergeForm,
        response: { 200: distributor },
      },
    },
    ({ actor, params, body }) =>
      inTransaction(db, (tx) => mergeDistributors(tx, actor, params.id, body.targetID, clock())),
  );
}
