import { z } from 'zod';
import { API_SCOPES } from '../../core/api-scopes.ts';
import { brandQuery, flag, id, instant, line, named } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';

const scope = z.enum(API_SCOPES);

export const ownerQuery = z.object({
  brand: brandQuery.shape.brand.describe("For staff, a brand's slug. A partner's user always acts for their company."),
});

export const apiKey = z
  .object({
    id,
    name: z.string(),
    hint: z.string().describe("The key's first characters"),
    scopes: z.array(scope),
    createdBy: named.nullable().describe('Null once that user is removed'),
    createdAt: instant,
    lastUsedAt: instant.nullable().describe('To the minute'),
    revokedAt: instant.nullable(),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.infer<typeof apiKey>;

export const createdApiKey = apiKey
  .extend({ key: z.string().describe('For `Authorization: Bearer`. It is never shown again.') })
  .meta({ id: 'CreatedApiKey' });
export type CreatedApiKey = z.infer<typeof createdApiKey>;

export const newApiKey = z.strictObject({
  name: line(100).min(1).describe('Shown as the author of what the key does'),
  scopes: z.array(scope).min(1).max(100),
});
export type NewApiKey = z.infer<typeof newApiKey>;

export const apiKeysQuery = listQuery(['CREATED', 'NAME', 'LAST_USED'], 'CREATED_DESC').extend({
  ...ownerQuery.shape,
  revoked: flag.optional(),
});
export type ApiKeysQuery = z.infer<typeof apiKeysQuery>;

export const apiScope = z
  .object({ code: scope, grantable: z.boolean().describe('Whether the caller may give it to a key') })
  .meta({ id: 'ApiScope' });
