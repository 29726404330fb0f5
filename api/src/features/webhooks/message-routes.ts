import { type Api, type Example, type Operation, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { EXAMPLE_MESSAGE, EXAMPLE_TEST_MESSAGE } from './examples.ts';
import { findMessages } from './find-webhooks.ts';
import { message, messageParams, messagesQuery, requeued } from './schemas.ts';
import { addTestMessage, requeueFailed, sendNow } from './send-by-hand.ts';

const SENDING_LIMIT = { rateLimit: { max: 100, timeWindow: '10 minutes' } };

export const operation = (operationId: string, summary: string, example?: Example): Operation =>
  securedOperation('apiKeys.write', 'Webhooks', operationId, summary, example);

export function messageRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.post(
    '/v1/webhooks/:id/test',
    {
      config: SENDING_LIMIT,
      schema: {
        ...operation('testWebhook', 'Send a test event, and tell what became of it', {
          response: EXAMPLE_TEST_MESSAGE,
        }),
        params: idParams,
        response: { 200: message },
      },
    },
    async ({ actor, params: { id } }) =>
      sendNow(platform, actor, id, await inTransaction(db, (tx) => addTestMessage(tx, actor, id, clock()))),
  );

  api.get(
    '/v1/webhooks/:id/messages',
    {
      schema: {
        ...operation('listWebhookMessages', "List a webhook's messages of the last 30 days", {
          response: wholeList([EXAMPLE_MESSAGE]),
        }),
        params: idParams,
        querystring: messagesQuery,
        response: listResponse(message),
      },
    },
    async ({ actor, params, query }, reply) => {
      const source = await findMessages(db, actor, params.id, query);
      return sendList(reply, query, { name: 'webhook-messages', item: message, source });
    },
  );

  api.post(
    '/v1/webhooks/:id/messages/:messageID/replay',
    {
      config: SENDING_LIMIT,
      schema: {
        ...operation('replayWebhookMessage', 'Send a message again, and tell what became of it', {
          response: EXAMPLE_MESSAGE,
        }),
        params: messageParams,
        response: { 200: message },
      },
    },
    ({ actor, params }) => sendNow(platform, actor, params.id, params.messageID),
  );

  api.post(
    '/v1/webhooks/:id/replay',
    {
      config: SENDING_LIMIT,
      schema: {
        ...operation('replayFailedWebhookMessages', 'Queue all failed messages again', { response: { queued: 12 } }),
        params: idParams,
        response: { 200: requeued },
      },
    },
    async ({ actor, params }) => ({
      queued: await inTransaction(db, (tx) => requeueFailed(tx, actor, params.id, clock())),
    }),
  );
}
