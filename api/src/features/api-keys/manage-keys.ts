import { randomBytes } from 'node:crypto';
import { type Actor, can, keyReach } from '../../core/actor.ts';
import { API_KEY_PREFIX, hashOfKey } from '../../core/api-keys.ts';
import { API_SCOPES, type ApiScope, permissionsOfScope } from '../../core/api-scopes.ts';
import { logChanges } from '../../core/change-log.ts';
import { lockOwner, type Owner, ownedBy, ownerFor } from '../../core/owners.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { createStandIn } from '../users/write-users.ts';
import { readKey } from './find-keys.ts';
import type { CreatedApiKey, NewApiKey } from './schemas.ts';

const MOST_KEYS = 50;
const HINT_LENGTH = 10;

export const mayGrant = (actor: Actor, scope: ApiScope): boolean =>
  permissionsOfScope(scope, keyReach(actor)).every((permission) => can(actor, permission));

function checkScopes(actor: Actor, scopes: ApiScope[]): void {
  const beyond = scopes.filter((scope) => !mayGrant(actor, scope));
  if (beyond.length === 0) return;
  throw new Problem(422, 'scope_not_grantable', `A key cannot do more than you can: ${beyond.join(', ')}.`);
}

async function checkRoom(tx: Tx, owner: Owner): Promise<void> {
  await lockOwner(tx, owner);
  const inUse = await tx
    .selectFrom('apiKeys')
    .select('id')
    .where(ownedBy(owner, 'apiKeys'))
    .where('revokedAt', 'is', null)
    .execute();
  if (inUse.length < MOST_KEYS) return;
  throw new Problem(422, 'too_many_api_keys', `There can be ${MOST_KEYS} keys at a time. Revoke one first.`);
}

export async function createKey(
  tx: Tx,
  actor: Actor,
  { name, scopes, brand }: NewApiKey & { brand?: string },
  now: Date,
): Promise<CreatedApiKey> {
  const owner = await ownerFor(tx, actor, brand);
  checkScopes(actor, scopes);
  await checkRoom(tx, owner);

  const key = `${API_KEY_PREFIX}${randomBytes(24).toString('hex')}`;
  const { id } = await tx
    .insertInto('apiKeys')
    .values({
      ...owner,
      name,
      scopes: API_SCOPES.filter((scope) => scopes.includes(scope)),
      hash: hashOfKey(key),
      hint: key.slice(0, HINT_LENGTH),
      userId: await createStandIn(tx, `${name} (API)`, now),
      createdBy: actor.userId,
      createdAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await logChanges(tx, actor, [{ entity: 'API_KEY', entityId: id, action: 'CREATED', ...owner }], now);
  return { ...(await readKey(tx, actor, id)), key };
}

/** Revoking twice changes nothing. */
export async function revokeKey(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  await readKey(tx, actor, id);
  const owner = await tx
    .updateTable('apiKeys')
    .set({ revokedAt: now })
    .where('id', '=', id)
    .where('revokedAt', 'is', null)
    .returning(['partnerId', 'brandId'])
    .executeTakeFirst();
  if (owner) await logChanges(tx, actor, [{ entity: 'API_KEY', entityId: id, action: 'REVOKED', ...owner }], now);
}
