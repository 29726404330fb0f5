import type { FastifyRequest } from 'fastify';
import type { Actor } from '../../../core/actor.ts';
import { type Api, securedOperation } from '../../../http/api.ts';
import { idParams, wholeList } from '../../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../../http/idempotency.ts';
import { listResponse } from '../../../http/lists.ts';
import type { Tx } from '../../../platform/database/db.ts';
import type { Platform } from '../../../platform/platform.ts';
import { attachmentRoutes } from '../../attachments/routes.ts';
import { holderOf } from '../holder.ts';
import { sendMoneyList } from '../money.ts';
import { holderQuery } from '../schemas.ts';
import { APPROVED, FORM, REJECTED, REQUESTED, SETTLED, SUMMARY, WITHDRAWN } from './examples.ts';
import { aboutRequest, findRequests, readRequest } from './find-requests.ts';
import { approveRequest, dropRequest, requestFunds, settleRequest } from './manage-requests.ts';
import { mailRequest } from './request-mail.ts';
import {
  type BudgetRequest,
  budgetRequest,
  decisionForm,
  rejectionForm,
  requestForm,
  requestSummary,
  requestsQuery,
} from './schemas.ts';
import { changeRequest, lockRequest, OPEN } from './write-requests.ts';

const TAG = 'Budgets';
const PATH = '/v1/budget-requests';
const STEP = { headers: idempotencyHeaders, params: idParams, response: { 200: budgetRequest } };

type Step<Form> = (tx: Tx, actor: Actor, id: number, form: Form, now: Date) => Promise<void>;

export function requestRoutes(api: Api, platform: Platform): void {
  const { db, config, clock } = platform;

  async function mailed(tx: Tx, { actor }: FastifyRequest, id: number): Promise<BudgetRequest> {
    const changed = await readRequest(tx, actor, id);
    await mailRequest(tx, config, changed, clock());
    return changed;
  }

  const step = <Form>(request: FastifyRequest & { params: { id: number } }, work: Step<Form>, form: Form) =>
    onceOnly(platform, request, async (tx) => {
      await work(tx, request.actor, request.params.id, form, clock());
      return mailed(tx, request, request.params.id);
    });

  api.get(
    PATH,
    {
      schema: {
        ...securedOperation('budgets.read', TAG, 'listBudgetRequests', 'List requests for funds', {
          response: wholeList([SUMMARY]),
        }),
        querystring: requestsQuery,
        response: listResponse(requestSummary),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findRequests(db, actor, query);
      return sendMoneyList(reply, query, { name: 'budget-requests', item: requestSummary, source });
    },
  );

  api.get(
    `${PATH}/:id`,
    {
      schema: {
        ...securedOperation('budgets.read', TAG, 'getBudgetRequest', 'Get a request', { response: REQUESTED }),
        params: idParams,
        response: { 200: budgetRequest },
      },
    },
    ({ actor, params }) => readRequest(db, actor, params.id),
  );

  api.post(
    PATH,
    {
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('budgets.request', TAG, 'requestFunds', 'Ask for funds for a marketing activity', {
          request: FORM,
          response: REQUESTED,
        }),
        headers: idempotencyHeaders,
        querystring: holderQuery,
        body: requestForm,
        response: { 201: budgetRequest },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      const holder = await holderOf(db, actor, query);
      const created = await onceOnly(platform, request, async (tx) =>
        mailed(tx, request, await requestFunds(tx, actor, holder, body, clock())),
      );
      return reply.status(201).send(created);
    },
  );

  api.post(
    `${PATH}/:id/approval`,
    {
      schema: {
        ...securedOperation('budgets.manage', TAG, 'approveBudgetRequest', 'Approve a request and reserve its money', {
          request: {},
          response: APPROVED,
        }),
        ...STEP,
        body: decisionForm,
      },
    },
    (request) => step(request, approveRequest, request.body),
  );

  api.post(
    `${PATH}/:id/settlement`,
    {
      schema: {
        ...securedOperation('budgets.manage', TAG, 'settleBudgetRequest', 'Record the payout, and release the rest', {
          request: { amount: SETTLED.paid },
          response: SETTLED,
        }),
        ...STEP,
        body: decisionForm,
      },
    },
    (request) => step(request, settleRequest, request.body),
  );

  api.post(
    `${PATH}/:id/rejection`,
    {
      schema: {
        ...securedOperation('budgets.manage', TAG, 'rejectBudgetRequest', 'Reject a request that is not settled', {
          request: { note: REJECTED.closingNote },
          response: REJECTED,
        }),
        ...STEP,
        body: rejectionForm,
      },
    },
    (request) => step(request, dropRequest, { ...request.body, status: 'REJECTED' }),
  );

  api.post(
    `${PATH}/:id/withdrawal`,
    {
      schema: {
        ...securedOperation('budgets.request', TAG, 'withdrawBudgetRequest', 'Withdraw a request that is not settled', {
          response: WITHDRAWN,
        }),
        ...STEP,
      },
    },
    (request) => step(request, dropRequest, { status: 'WITHDRAWN' }),
  );

  attachmentRoutes(api, platform, {
    name: 'BudgetRequest',
    tag: TAG,
    path: `${PATH}/:id`,
    permissions: { read: 'budgets.read', write: 'budgets.request' },
    about: aboutRequest,
    checkReading: readRequest,
    beforeChange: async (tx, actor, id, _change, now) =>
      changeRequest(tx, actor, await lockRequest(tx, actor, id, OPEN), {}, now),
  });
}
