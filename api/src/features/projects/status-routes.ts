import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Api, securedOperation } from '../../http/api.ts';
import { listOf, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { invalidateProjects, revalidateProjects, reverseProjects } from './change-status.ts';
import { STATE } from './examples.ts';
import { statesOfProjects } from './find-projects.ts';
import { lockOpenProjects, lockProjects } from './reach.ts';
import { projectIds, projectState, reason } from './schemas.ts';
import { mailStatuses } from './status-mail.ts';

const described = (operationId: string, summary: string, request: object, state: object) => ({
  ...securedOperation('projects.manage', 'Solar projects', operationId, summary, {
    request: { ids: [STATE.id], ...request },
    response: wholeList([{ ...STATE, version: 2, ...state }]),
  }),
  headers: idempotencyHeaders,
  response: { 200: listOf(projectState) },
});

/** Each changes all the projects or none. */
export function projectStatusRoutes(api: Api, platform: Platform): void {
  const change = (request: FastifyRequest, ids: number[], work: (tx: Tx, now: Date) => Promise<void>) =>
    onceOnly(platform, request, async (tx) => {
      const now = platform.clock();
      const before = await lockOpenProjects(tx, request.actor, ids);
      await work(tx, now);
      const moved = (await lockProjects(tx, ids)).filter(({ status }, index) => status !== before[index]?.status);
      await mailStatuses(tx, platform.config, moved, now);
      return wholeList(await statesOfProjects(tx, request.actor, { ids, externalIDs: [] }));
    });

  api.post(
    '/v1/solar/projects/invalidate',
    {
      schema: {
        ...described(
          'invalidateProjects',
          'Mark projects invalid: they keep their serials, but lose coins and certificate',
          { reason: 'The invoice is for other panels.' },
          { status: 'INVALID', statusCode: 3 },
        ),
        body: z.strictObject({ ids: projectIds, reason }),
      },
    },
    (request) => {
      const { actor, body } = request;
      return change(request, body.ids, (tx, now) => invalidateProjects(tx, actor, body.ids, body.reason, now));
    },
  );

  api.post(
    '/v1/solar/projects/revalidate',
    {
      schema: {
        ...described('revalidateProjects', 'Make projects valid again, and check their panels and coins anew', {}, {}),
        body: z.strictObject({ ids: projectIds }),
      },
    },
    (request) => {
      const { actor, body } = request;
      return change(request, body.ids, (tx, now) => revalidateProjects(tx, actor, body.ids, now));
    },
  );

  api.post(
    '/v1/solar/projects/reverse',
    {
      schema: {
        ...described(
          'reverseProjects',
          'Reverse projects for good: frees serials, revokes certificates, takes back coins',
          { reason: 'Registered twice.' },
          { status: 'REVERSED', statusCode: 4 },
        ),
        body: z.strictObject({ ids: projectIds, reason: reason.optional() }),
      },
    },
    (request) => {
      const { actor, body } = request;
      return change(request, body.ids, (tx, now) => reverseProjects(tx, actor, body.ids, body.reason ?? null, now));
    },
  );
}
