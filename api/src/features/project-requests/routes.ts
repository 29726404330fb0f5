import type { Actor } from '../../core/actor.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { closedExample, EXAMPLE_DETAILS, EXAMPLE_FORM, EXAMPLE_REQUEST } from './examples.ts';
import { checkRequestInReach, findRequests } from './find-requests.ts';
import { readRequest } from './read-request.ts';
import { approval, newRequest, projectRequest, rejection, requestDetails, requestsQuery } from './schemas.ts';
import { submitRequest } from './submit-request.ts';
import { aboutRequest } from './tables.ts';
import { approveRequest, beforeFileChange, rejectRequest, withdrawRequest } from './work-on-requests.ts';

const TAG = 'Project requests';
const ONE_REQUEST = { params: idParams, response: { 200: requestDetails } };

export function projectRequestRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const closing = (actor: Actor, id: number, close: (tx: Tx) => Promise<void>) =>
    inTransaction(db, async (tx) => {
      await close(tx);
      return readRequest(tx, actor, id);
    });

  api.get(
    '/v1/solar/project-requests',
    {
      schema: {
        ...securedOperation('projects.read', TAG, 'listProjectRequests', 'List change requests and disputes', {
          response: wholeList([EXAMPLE_REQUEST]),
        }),
        querystring: requestsQuery,
        response: listResponse(projectRequest),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findRequests(db, actor, query);
      return sendList(reply, query, { name: 'project-requests', item: projectRequest, source });
    },
  );

  api.post(
    '/v1/solar/project-requests',
    {
      schema: {
        ...securedOperation('projects.write', TAG, 'submitProjectRequest', 'Ask for a change, or dispute serials', {
          request: EXAMPLE_FORM,
          response: EXAMPLE_DETAILS,
        }),
        headers: idempotencyHeaders,
        body: newRequest,
        response: { 201: requestDetails },
      },
    },
    async (request, reply) => {
      const { actor, body } = request;
      const submit = async (tx: Tx) => readRequest(tx, actor, await submitRequest(tx, actor, body, clock()));
      return reply.status(201).send(await onceOnly(platform, request, submit));
    },
  );

  api.get(
    '/v1/solar/project-requests/:id',
    {
      schema: {
        ...securedOperation('projects.read', TAG, 'getProjectRequest', 'Get a request', { response: EXAMPLE_DETAILS }),
        ...ONE_REQUEST,
      },
    },
    ({ actor, params }) => readRequest(db, actor, params.id),
  );

  api.post(
    '/v1/solar/project-requests/:id/withdraw',
    {
      schema: {
        ...securedOperation('projects.write', TAG, 'withdrawProjectRequest', 'Withdraw an open request', {
          response: closedExample('WITHDRAWN'),
        }),
        ...ONE_REQUEST,
      },
    },
    ({ actor, params: { id } }) => closing(actor, id, (tx) => withdrawRequest(tx, actor, id, clock())),
  );

  api.post(
    '/v1/solar/project-requests/:id/approve',
    {
      schema: {
        ...securedOperation('reviews.write', TAG, 'approveProjectRequest', 'Carry out a request, or uphold a dispute', {
          request: { answer: 'Thank you for the photos.' },
          response: closedExample('APPROVED', 'Thank you for the photos.'),
        }),
        headers: idempotencyHeaders,
        ...ONE_REQUEST,
        body: approval,
      },
    },
    (request) =>
      onceOnly(platform, request, async (tx) => {
        const { actor, params, body } = request;
        await approveRequest(tx, config, actor, params.id, body, clock());
        return readRequest(tx, actor, params.id);
      }),
  );

  api.post(
    '/v1/solar/project-requests/:id/reject',
    {
      schema: {
        ...securedOperation('reviews.write', TAG, 'rejectProjectRequest', 'Reject a request or a dispute', {
          request: { answer: 'The photo shows another panel.' },
          response: closedExample('REJECTED', 'The photo shows another panel.'),
        }),
        ...ONE_REQUEST,
        body: rejection,
      },
    },
    ({ actor, params: { id }, body }) =>
      closing(actor, id, (tx) => rejectRequest(tx, config, actor, id, body.answer, clock())),
  );

  attachmentRoutes(api, platform, {
    name: 'ProjectRequest',
    tag: TAG,
    path: '/v1/solar/project-requests/:id',
    permissions: { read: 'projects.read', write: 'projects.write' },
    about: aboutRequest,
    checkReading: checkRequestInReach,
    beforeChange: (tx, actor, id, _change, now) => beforeFileChange(tx, actor, id, now),
  });
}
