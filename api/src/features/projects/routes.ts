import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, flag, idParams } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { checkIfMatch, ifMatchHeaders, TAGGED } from '../../http/if-match.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { changeProject, deleteDraft } from './change-project.ts';
import { createProject, planProject } from './create-project.ts';
import { readProject } from './describe-projects.ts';
import { PROJECT, PROJECT_FORM } from './examples.ts';
import { projectListRoutes } from './list-routes.ts';
import { projectPartRoutes } from './part-routes.ts';
import { lockProject } from './reach.ts';
import { registerProject } from './register-project.ts';
import { dryRunAnswer, project, projectForm, projectPatch } from './schemas.ts';
import { projectStatusRoutes } from './status-routes.ts';

const TAG = 'Solar projects';
const bodyLimit = 8 * MEGABYTE;

export function projectRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.post(
    '/v1/solar/projects/create-and-register',
    {
      bodyLimit,
      schema: {
        ...securedOperation(
          'projects.write',
          TAG,
          'createAndRegisterProject',
          'Register a project in one call, all or nothing',
          {
            request: PROJECT_FORM,
            response: PROJECT,
            byStatus: {
              200: { dryRun: true, registeredSystemSize: 0.405, panelCount: 1, unverifiedPanelCount: 0, warnings: [] },
            },
          },
        ),
        headers: idempotencyHeaders,
        querystring: brandQuery.extend({
          dryRun: flag.default(false).describe('Run every check, store nothing, and answer 200'),
        }),
        body: projectForm,
        response: { 200: dryRunAnswer, 201: project },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      const intent = { brandId: (await actorBrand(db, actor, query.brand)).id, register: true };
      if (!query.dryRun) {
        return reply
          .status(201)
          .send(await onceOnly(platform, request, (tx) => createProject(tx, actor, intent, body, clock())));
      }
      const { columns, warnings } = await planProject(db, actor, intent, body, clock());
      const { panelCount, panelWatts, unverifiedCount } = columns;
      return {
        dryRun: true,
        registeredSystemSize: panelWatts / 1000,
        panelCount,
        unverifiedPanelCount: unverifiedCount,
        warnings,
      } as const;
    },
  );

  api.post(
    '/v1/solar/projects',
    {
      bodyLimit,
      schema: {
        ...securedOperation('projects.write', TAG, 'createProject', 'Start a draft, which needs only a name', {
          request: { name: PROJECT.name },
          response: { ...PROJECT, status: 'CONCEPT', statusCode: 0, registeredAt: null },
        }),
        headers: idempotencyHeaders,
        querystring: brandQuery,
        body: projectForm,
        response: { 201: project },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      const intent = { brandId: (await actorBrand(db, actor, query.brand)).id, register: false };
      return reply
        .status(201)
        .send(await onceOnly(platform, request, (tx) => createProject(tx, actor, intent, body, clock())));
    },
  );

  api.get(
    '/v1/solar/projects/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('projects.read', TAG, 'getProject', 'Get a project', { response: PROJECT }),
        params: idParams,
        response: { 200: project },
      },
    },
    ({ actor, params }) => readProject(db, actor, params.id),
  );

  api.patch(
    '/v1/solar/projects/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('projects.write', TAG, 'changeProject', 'Change a project', {
          request: { systemSize: 0.405, installationDate: '2026-05-04' },
          response: PROJECT,
        }),
        description:
          "Once it is registered, an installer can change its name, description, `externalID`, invoice date and its customer's details, short of naming another owner. Staff can change everything, which issues a new certificate.",
        headers: ifMatchHeaders,
        params: idParams,
        body: projectPatch,
        response: { 200: project },
      },
    },
    ({ actor, headers, params, body }) =>
      inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockProject(tx, actor, params.id));
        await changeProject(tx, actor, params.id, body, clock());
        return readProject(tx, actor, params.id);
      }),
  );

  api.delete(
    '/v1/solar/projects/:id',
    {
      schema: {
        ...securedOperation('projects.write', TAG, 'deleteProject', 'Delete a draft'),
        headers: ifMatchHeaders,
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, headers, params }, reply) => {
      await inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockProject(tx, actor, params.id));
        await deleteDraft(tx, actor, params.id, clock());
      });
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/solar/projects/:id/register',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('projects.write', TAG, 'registerProject', 'Register a complete draft', {
          response: PROJECT,
        }),
        headers: idempotencyHeaders.extend(ifMatchHeaders.shape),
        params: idParams,
        response: { 200: project },
      },
    },
    (request) =>
      onceOnly(platform, request, async (tx) => {
        await checkIfMatch(request.headers, () => lockProject(tx, request.actor, request.params.id));
        await registerProject(tx, request.actor, request.params.id, clock());
        return readProject(tx, request.actor, request.params.id);
      }),
  );

  projectListRoutes(api, platform);
  projectPartRoutes(api, platform);
  projectStatusRoutes(api, platform);
}
