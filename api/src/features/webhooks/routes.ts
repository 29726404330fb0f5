import { type Api, NO_CONTENT } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { ownerQuery } from '../api-keys/schemas.ts';
import { EXAMPLE_WEBHOOK, EXAMPLE_WITH_SECRET } from './examples.ts';
import { describeWebhook, findWebhooks, getWebhook } from './find-webhooks.ts';
import { changeWebhook, createWebhook, deleteWebhook, rotateSecret } from './manage-webhooks.ts';
import { messageRoutes, operation } from './message-routes.ts';
import { newWebhook, webhook, webhookPatch, webhooksQuery, webhookWithSecret } from './schemas.ts';

export function webhookRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;

  api.get(
    '/v1/webhooks',
    {
      schema: {
        ...operation('listWebhooks', "List your company's or brand's webhooks", {
          response: wholeList([EXAMPLE_WEBHOOK]),
        }),
        querystring: webhooksQuery,
        response: listResponse(webhook),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'webhooks', item: webhook, source: await findWebhooks(db, actor, query) }),
  );

  api.post(
    '/v1/webhooks',
    {
      schema: {
        ...operation('createWebhook', 'Create a webhook', {
          request: { name: EXAMPLE_WEBHOOK.name, url: EXAMPLE_WEBHOOK.url, events: EXAMPLE_WEBHOOK.events },
          response: EXAMPLE_WITH_SECRET,
        }),
        querystring: ownerQuery,
        body: newWebhook,
        response: { 201: webhookWithSecret },
      },
    },
    async ({ actor, query, body }, reply) =>
      reply
        .status(201)
        .send(await inTransaction(db, (tx) => createWebhook(tx, config, actor, { ...body, ...query }, clock()))),
  );

  api.get(
    '/v1/webhooks/:id',
    {
      schema: {
        ...operation('getWebhook', 'Get a webhook', { response: EXAMPLE_WEBHOOK }),
        params: idParams,
        response: { 200: webhook },
      },
    },
    async ({ actor, params }) => describeWebhook(await getWebhook(db, actor, params.id)),
  );

  api.patch(
    '/v1/webhooks/:id',
    {
      schema: {
        ...operation('changeWebhook', 'Change a webhook, or switch it on or off', {
          request: { active: true },
          response: EXAMPLE_WEBHOOK,
        }),
        params: idParams,
        body: webhookPatch,
        response: { 200: webhook },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeWebhook(tx, config, actor, params.id, body, clock())),
  );

  api.delete(
    '/v1/webhooks/:id',
    {
      schema: {
        ...operation('deleteWebhook', 'Delete a webhook with its log'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteWebhook(tx, actor, params.id, clock()))),
  );

  api.post(
    '/v1/webhooks/:id/secret',
    {
      schema: {
        ...operation('rotateWebhookSecret', 'Make a new secret; the former one also signs for 24 hours', {
          response: { ...EXAMPLE_WITH_SECRET, previousSecretUntil: '2026-06-02T12:00:00.000Z' },
        }),
        params: idParams,
        response: { 200: webhookWithSecret },
      },
    },
    ({ actor, params }) => inTransaction(db, (tx) => rotateSecret(tx, actor, params.id, clock())),
  );

  messageRoutes(api, platform);
}
