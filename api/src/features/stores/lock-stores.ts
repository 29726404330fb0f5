import { type Selectable, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import type { Change } from '../../core/change-log.ts';
import { brandInReach, partnerInReach } from '../../core/scope.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { notFound, Problem } from '../../platform/problem.ts';

export type StoreRow = Selectable<Tables['stores']>;

/** All of the stores, by id. If one is out of reach, none is found. */
export async function lockStores(tx: Tx, actor: Actor, ids: number[], brandId?: number): Promise<StoreRow[]> {
  const stores = await tx
    .selectFrom('stores')
    .selectAll()
    .where('id', '=', anyOf(ids))
    .where(partnerInReach(actor, 'stores.partnerId', brandId))
    .orderBy('id')
    .forUpdate()
    .execute();
  if (stores.length < new Set(ids).size) throw notFound('store');
  return stores;
}

export const lockStore = async (tx: Tx, actor: Actor, id: number, brandId?: number): Promise<StoreRow> =>
  (await lockStores(tx, actor, [id], brandId))[0] as StoreRow;

/** Those of the stores that a brand outside the actor's lists, or keeps a number or leads for. */
export async function sharedStoreIds(db: Db, actor: Actor, ids: number[]): Promise<number[]> {
  const shared = await db
    .selectFrom('stores')
    .select('id')
    .where('id', '=', anyOf(ids))
    .where(sql<boolean>`exists (
      select from (
        select brand_id from partner_brands where partner_id = stores.partner_id
        union all select brand_id from store_brands where store_id = stores.id
        union all select brand_id from leads where store_id = stores.id
      ) as concerned where not ${brandInReach(actor, 'concerned.brandId')})`)
    .execute();
  return shared.map(({ id }) => id);
}

/** One brand's staff do not decide over a store that another brand has too. Its own company may. */
export async function refuseSharedStores(db: Db, actor: Actor, ids: number[]): Promise<void> {
  if (actor.reach === 'COMPANY') return;
  const shared = await sharedStoreIds(db, actor, ids);
  if (shared.length === 0) return;
  throw new Problem(
    409,
    'store_shared',
    `Another brand has these stores too: ${shared.join(', ')}. Hide them instead.`,
  );
}

export const changesOf = (stores: StoreRow[], action: Change['action'], brandId?: number): Change[] =>
  stores.map(({ id, partnerId }) => ({ entity: 'STORE', entityId: id, action, partnerId, brandId }));
