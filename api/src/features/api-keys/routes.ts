import { API_SCOPES } from '../../core/api-scopes.ts';
import { type Api, type Example, NO_CONTENT, type Operation, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { findKeys } from './find-keys.ts';
import { createKey, mayGrant, revokeKey } from './manage-keys.ts';
import { type ApiKey, apiKey, apiKeysQuery, apiScope, createdApiKey, newApiKey, ownerQuery } from './schemas.ts';

const EXAMPLE: ApiKey = {
  id: 1,
  name: 'Our CRM',
  hint: 'dhk_012345',
  scopes: ['projects:write', 'coins:read'],
  createdBy: { id: 7, name: 'Sam Example' },
  createdAt: '2026-05-04T09:30:00.000Z',
  lastUsedAt: null,
  revokedAt: null,
};

const operation = (operationId: string, summary: string, example?: Example): Operation =>
  securedOperation('apiKeys.write', 'API keys', operationId, summary, example);

export function apiKeyRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/api-scopes',
    {
      schema: {
        ...operation('listApiScopes', 'List the scopes that a key can have', {
          response: wholeList([{ code: 'projects:read', grantable: true }]),
        }),
        response: { 200: listOf(apiScope) },
      },
    },
    ({ actor }) => wholeList(API_SCOPES.map((code) => ({ code, grantable: mayGrant(actor, code) }))),
  );

  api.get(
    '/v1/api-keys',
    {
      schema: {
        ...operation('listApiKeys', "List your company's or brand's API keys", { response: wholeList([EXAMPLE]) }),
        querystring: apiKeysQuery,
        response: listResponse(apiKey),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'api-keys', item: apiKey, source: await findKeys(db, actor, query) }),
  );

  api.post(
    '/v1/api-keys',
    {
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...operation('createApiKey', 'Create an API key', {
          request: { name: EXAMPLE.name, scopes: EXAMPLE.scopes },
          response: { ...EXAMPLE, key: `dhk_${'0123456789abcdef'.repeat(3)}` },
        }),
        querystring: ownerQuery,
        body: newApiKey,
        response: { 201: createdApiKey },
      },
    },
    async ({ actor, query, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => createKey(tx, actor, { ...body, ...query }, clock()))),
  );

  api.delete(
    '/v1/api-keys/:id',
    { schema: { ...operation('revokeApiKey', 'Revoke an API key for good'), params: idParams, response: NO_CONTENT } },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => revokeKey(tx, actor, params.id, clock()))),
  );
}
