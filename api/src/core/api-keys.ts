import { createHash } from 'node:crypto';
import { type Generated, sql } from 'kysely';
import { later, MINUTE_MS } from '../platform/clock.ts';
import type { Db } from '../platform/database/db.ts';
import type { Identity } from './actor.ts';
import type { ApiScope } from './api-scopes.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    /** A key is a partner's or a brand's. A revoked one stays, for the records that name it. */
    apiKeys: {
      id: Generated<number>;
      partnerId: number | null;
      brandId: number | null;
      name: string;
      scopes: ApiScope[];
      hash: string;
      /** The key's first characters. */
      hint: string;
      /** Its stand-in, which records name as their author. */
      userId: number;
      createdBy: number;
      createdAt: Date;
      lastUsedAt: Date | null;
      revokedAt: Date | null;
    };
  }
}

/** Tells a key from an access token, for us and for scanners that look for leaked secrets. */
export const API_KEY_PREFIX = 'dhk_';

export const hashOfKey = (key: string): string => createHash('sha256').update(key).digest('hex');

/** Undefined if the key is unknown or revoked, or its company is not an approved partner of any brand. */
async function findKey(db: Db, which: { id: number } | { hash: string }) {
  const stored = await db
    .selectFrom('apiKeys')
    .select(['id', 'userId', 'partnerId', 'scopes', 'lastUsedAt'])
    .select(
      sql<number[]>`array(
        select id from brands where id = api_keys.brand_id or id in (
          select brand_id from partner_brands join partners on partners.id = partner_brands.partner_id
          where partners.id = api_keys.partner_id and active and partners.approval = 'APPROVED')
        order by is_default desc, id)`.as('brandIds'),
    )
    .where(({ and }) => and(which))
    .where('revokedAt', 'is', null)
    .executeTakeFirst();
  if (!stored || stored.brandIds.length === 0) return undefined;
  const { id, lastUsedAt, ...identity } = stored;
  return { id, lastUsedAt, identity: { ...identity, apiKeyId: id, roles: [] } };
}

/** For work that goes on after a key's request. */
export const loadKeyIdentity = async (db: Db, id: number): Promise<Identity | undefined> =>
  (await findKey(db, { id }))?.identity;

export async function identifyKey(db: Db, key: string, now: Date): Promise<Identity | undefined> {
  const found = await findKey(db, { hash: hashOfKey(key) });
  if (!found) return undefined;

  const { id, lastUsedAt, identity } = found;
  // To the minute, so that a busy key does not cost a write for each request.
  if (!lastUsedAt || lastUsedAt <= later(now, -MINUTE_MS)) {
    await db.updateTable('apiKeys').set({ lastUsedAt: now }).where('id', '=', id).execute();
  }
  return identity;
}
