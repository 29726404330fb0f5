import { expect } from 'vitest';
import { clientWith } from './users.ts';

/** A client that calls with a new API key, made by a signed-in administrator. */
export async function keyOf(installation, administrator, scopes, query) {
  const { status, body } = await administrator.post('/v1/api-keys', { name: 'CRM', scopes }, query);
  expect(status, body.detail).toBe(201);
  return { id: body.id, key: body.key, ...clientWith(installation, body.key) };
}
