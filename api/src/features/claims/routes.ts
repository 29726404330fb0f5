import type { Actor } from '../../core/actor.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { mailReviewers } from './claim-mail.ts';
import { EXAMPLE_CLAIM, EXAMPLE_FORM, exampleDetails } from './examples.ts';
import { checkClaimInReach, findClaims, lockClaim, readClaim } from './find-claims.ts';
import { claim, claimDetails, claimsQuery, newClaim, newMessage, review } from './schemas.ts';
import { submitClaim } from './submit-claim.ts';
import { aboutClaim } from './tables.ts';
import { beforeFileChange, reviewClaim, withdrawClaim, writeMessage } from './work-on-claims.ts';

const TAG = 'Warranty claims';

export function claimRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const changing = (actor: Actor, id: number, work: (tx: Tx) => Promise<void>) =>
    inTransaction(db, async (tx) => {
      await work(tx);
      return readClaim(tx, actor, id);
    });

  api.get(
    '/v1/solar/claims',
    {
      schema: {
        ...securedOperation('projects.read', TAG, 'listClaims', 'List claims', {
          response: wholeList([EXAMPLE_CLAIM]),
        }),
        querystring: claimsQuery,
        response: listResponse(claim),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'claims', item: claim, source: await findClaims(db, actor, query) }),
  );

  api.post(
    '/v1/solar/claims',
    {
      schema: {
        ...securedOperation('projects.write', TAG, 'submitClaim', 'Make a claim for a registered project', {
          request: EXAMPLE_FORM,
          response: exampleDetails(),
        }),
        headers: idempotencyHeaders,
        body: newClaim,
        response: { 201: claimDetails },
      },
    },
    async (request, reply) => {
      const { actor, body } = request;
      const submit = async (tx: Tx) => {
        const id = await submitClaim(tx, actor, body, clock());
        const news = { news: 'submitted', quote: body.description } as const;
        await mailReviewers(tx, config, await lockClaim(tx, actor, id), news, clock());
        return readClaim(tx, actor, id);
      };
      return reply.status(201).send(await onceOnly(platform, request, submit));
    },
  );

  api.get(
    '/v1/solar/claims/:id',
    {
      schema: {
        ...securedOperation('projects.read', TAG, 'getClaim', 'Get a claim with its messages and files', {
          response: exampleDetails(),
        }),
        params: idParams,
        response: { 200: claimDetails },
      },
    },
    ({ actor, params }) => readClaim(db, actor, params.id),
  );

  api.post(
    '/v1/solar/claims/:id/messages',
    {
      schema: {
        ...securedOperation('projects.write', TAG, 'writeClaimMessage', 'Write about an open claim', {
          request: { text: 'The measurement is attached.' },
          response: exampleDetails('IN_REVIEW'),
        }),
        params: idParams,
        body: newMessage,
        response: { 200: claimDetails },
      },
    },
    ({ actor, params: { id }, body }) =>
      changing(actor, id, (tx) => writeMessage(tx, config, actor, id, body.text, clock())),
  );

  api.post(
    '/v1/solar/claims/:id/withdraw',
    {
      schema: {
        ...securedOperation('projects.write', TAG, 'withdrawClaim', 'Withdraw a claim that is not yet decided', {
          response: exampleDetails('WITHDRAWN'),
        }),
        params: idParams,
        response: { 200: claimDetails },
      },
    },
    ({ actor, params: { id } }) => changing(actor, id, (tx) => withdrawClaim(tx, config, actor, id, clock())),
  );

  api.post(
    '/v1/solar/claims/:id/review',
    {
      schema: {
        ...securedOperation(
          'reviews.write',
          TAG,
          'reviewClaim',
          'Move a claim, write to its installer, or add a note',
          {
            request: { status: 'ACCEPTED', text: 'A new panel ships this week.' },
            response: exampleDetails('ACCEPTED'),
          },
        ),
        params: idParams,
        body: review,
        response: { 200: claimDetails },
      },
    },
    ({ actor, params: { id }, body }) => changing(actor, id, (tx) => reviewClaim(tx, config, actor, id, body, clock())),
  );

  attachmentRoutes(api, platform, {
    name: 'Claim',
    tag: TAG,
    path: '/v1/solar/claims/:id',
    permissions: { read: 'projects.read', write: 'projects.write' },
    about: aboutClaim,
    checkReading: checkClaimInReach,
    beforeChange: beforeFileChange,
  });
}
