import { z } from 'zod';
import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { id, idParams, languageQuery, line, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { COIN_PROJECT, PROJECT_COINS } from './examples.ts';
import { SETTLED_AT_ONCE } from './pending.ts';
import { findCoinProjects, readProjectCoins } from './project-status.ts';
import { decideHeldCoins, recalculateCoins } from './review-projects.ts';
import { coinProject, coinProjectsQuery, projectCoins, reason } from './schemas.ts';

export const productParams = z.object({
  product: line(100).meta({ description: "A brand's slug", examples: ['default'] }),
});

const ofProjects = z.strictObject({ ids: z.array(id).min(1).max(SETTLED_AT_ONCE).describe('Of projects') });

const review = (operationId: string, summary: string, request: object = {}) => ({
  ...securedOperation('coins.manage', 'Coins', operationId, summary, { request: { ids: [12], ...request } }),
  headers: idempotencyHeaders,
  response: NO_CONTENT,
});

const status = (permission: 'projects.read' | 'coins.read', operationId: string, summary: string) => ({
  ...securedOperation(permission, 'Coins', operationId, summary, { response: PROJECT_COINS }),
  querystring: languageQuery,
  response: { 200: projectCoins },
});

export function coinProjectRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/coins/projects',
    {
      schema: {
        ...securedOperation(
          'coins.read',
          'Coins',
          'listCoinProjects',
          'List registered projects with their coin status',
          {
            response: wholeList([COIN_PROJECT]),
          },
        ),
        querystring: coinProjectsQuery,
        response: listResponse(coinProject),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, {
        name: 'installations',
        item: coinProject,
        source: await findCoinProjects(db, actor, query),
      }),
  );

  api.get(
    '/v1/solar/projects/:id/coins',
    {
      schema: {
        ...status('projects.read', 'getProjectCoins', "Get a project's coins, or what a draft would earn"),
        params: idParams,
      },
    },
    ({ actor, params, query }) => readProjectCoins(db, actor, { ...params, ...query }, clock()),
  );

  api.get(
    '/v1/:product/rec-coin-management/project/:projectID/status',
    {
      schema: {
        ...status('coins.read', 'getCoinManagementStatus', "Get a project's coins, within a brand"),
        params: productParams.extend({ projectID: idParams.shape.id }),
      },
    },
    async ({ actor, params, query }) => {
      const brand = await actorBrand(db, actor, params.product);
      return readProjectCoins(db, actor, { id: params.projectID, brandId: brand.id, ...query }, clock());
    },
  );

  api.post(
    '/v1/coins/projects/release',
    { schema: { ...review('releaseHeldCoins', 'Credit the held or refused coins of projects'), body: ofProjects } },
    async (request, reply) => {
      const { actor, body } = request;
      await onceOnly(platform, request, (tx) => decideHeldCoins(tx, actor, { ...body, decision: 'RELEASED' }, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/coins/projects/refuse',
    {
      schema: {
        ...review('refuseHeldCoins', 'Refuse the held coins of projects', { reason: 'The serials are not ours.' }),
        body: ofProjects.extend({ reason }),
      },
    },
    async (request, reply) => {
      const { actor, body } = request;
      await onceOnly(platform, request, (tx) => decideHeldCoins(tx, actor, { ...body, decision: 'REFUSED' }, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/coins/projects/recalculate',
    { schema: { ...review('recalculateCoins', 'Book what projects are due, if it differs'), body: ofProjects } },
    async (request, reply) => {
      await onceOnly(platform, request, (tx) => recalculateCoins(tx, request.actor, request.body.ids, clock()));
      return reply.status(204).send();
    },
  );
}
