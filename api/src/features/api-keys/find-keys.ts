import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { ownedBy, ownerFor, ownerInReach } from '../../core/owners.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { ApiKey, ApiKeysQuery } from './schemas.ts';

const SORTS = { CREATED: 'apiKeys.id', NAME: sql`lower(name)`, LAST_USED: 'lastUsedAt' };

const keysInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('apiKeys')
    .select(['id', 'name', 'hint', 'scopes', 'createdAt', 'lastUsedAt', 'revokedAt'])
    .select(
      sql<ApiKey['createdBy']>`(
        select json_build_object('id', id, 'name', firstname || ' ' || lastname)
        from users where id = api_keys.created_by and removed_at is null)`.as('createdBy'),
    )
    .where(ownerInReach(actor, 'apiKeys'));

type Row = Awaited<ReturnType<ReturnType<typeof keysInReach>['execute']>>[number];

const resourceOf = (row: Row): ApiKey => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
  lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
  revokedAt: row.revokedAt?.toISOString() ?? null,
});

export async function readKey(db: Db, actor: Actor, id: number): Promise<ApiKey> {
  const row = await keysInReach(db, actor).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('API key');
  return resourceOf(row);
}

export async function findKeys(db: Db, actor: Actor, query: ApiKeysQuery): Promise<ListSource<ApiKey>> {
  const { brand, q, revoked, sortOrder } = query;
  let matches = keysInReach(db, actor)
    .where(ownedBy(await ownerFor(db, actor, brand), 'apiKeys'))
    .where(containsWords(q, ['name', 'hint']));
  if (revoked !== undefined) matches = matches.where('revokedAt', revoked ? 'is not' : 'is', null);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'apiKeys.id' }, (rows) => rows.map(resourceOf));
}
