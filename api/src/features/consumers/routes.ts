import { logChanges } from '../../core/change-log.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { checkIfMatch, ifMatchHeaders, TAGGED } from '../../http/if-match.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { CONSUMER, CONSUMER_FORM } from './examples.ts';
import { findConsumers, readConsumer } from './find-consumers.ts';
import { consumer, consumerForm, consumersQuery } from './schemas.ts';
import { createConsumers, lockConsumer, replaceConsumer } from './write-consumers.ts';

export function consumerRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/consumers',
    {
      schema: {
        ...securedOperation('consumers.write', 'Consumers', 'listConsumers', 'Search customers', {
          response: wholeList([CONSUMER]),
        }),
        querystring: consumersQuery,
        response: listResponse(consumer),
      },
    },
    ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'consumers', item: consumer, source: findConsumers(db, actor, query) }),
  );

  api.post(
    '/v1/consumers',
    {
      schema: {
        ...securedOperation('consumers.write', 'Consumers', 'createConsumer', "Add a customer of one's own company", {
          request: CONSUMER_FORM,
          response: CONSUMER,
        }),
        body: consumerForm,
        response: { 201: consumer },
      },
    },
    async ({ actor, body }, reply) => {
      const { partnerId } = actor;
      if (!partnerId) throw new Problem(422, 'no_company', 'Staff enter a customer as part of a registration.');
      const created = await inTransaction(db, async (tx) => {
        const [id] = (await createConsumers(tx, [{ partnerId, form: body }], clock())) as [number];
        await logChanges(tx, actor, [{ entity: 'CONSUMER', entityId: id, action: 'CREATED', partnerId }], clock());
        return readConsumer(tx, actor, id);
      });
      return reply.status(201).send(created);
    },
  );

  api.get(
    '/v1/consumers/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('consumers.write', 'Consumers', 'getConsumer', 'Get a customer', { response: CONSUMER }),
        params: idParams,
        response: { 200: consumer },
      },
    },
    ({ actor, params }) => readConsumer(db, actor, params.id),
  );

  api.put(
    '/v1/consumers/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('consumers.write', 'Consumers', 'replaceConsumer', "Correct a customer's details", {
          request: CONSUMER_FORM,
          response: CONSUMER,
        }),
        headers: ifMatchHeaders,
        params: idParams,
        body: consumerForm,
        response: { 200: consumer },
      },
    },
    ({ actor, headers, params, body }) =>
      inTransaction(db, async (tx) => {
        await readConsumer(tx, actor, params.id);
        await checkIfMatch(headers, () => lockConsumer(tx, params.id));
        await replaceConsumer(tx, actor, params.id, body, clock());
        return readConsumer(tx, actor, params.id);
      }),
  );
}
