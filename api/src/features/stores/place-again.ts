import { type Selectable, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { hasStreetGeocoder, onlyPlace } from '../geocoding/locate.ts';
import { precision } from '../geocoding/schemas.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { geocoderFor } from '../store-import/geocoder.ts';
import { type Position, positionAt } from './find-position.ts';
import type { StoreRow } from './lock-stores.ts';
import { updateStores } from './write-stores.ts';

export type Placement = Selectable<Tables['storePlacements']>;

interface Move {
  store: StoreRow;
  position: Position;
}

/** A street geocoder may allow only one request a second, and progress should still show. */
const BATCH = { builtIn: 200, outside: 10 };

const roughStores = (db: Db, { brandId, country }: Pick<Placement, 'brandId' | 'country'>) =>
  db
    .selectFrom('stores')
    .innerJoin('partnerBrands as relation', 'relation.partnerId', 'stores.partnerId')
    .where('relation.brandId', '=', brandId)
    .where(sql<boolean>`coalesce(stores.precision, 'none') in ('postcode', 'city', 'approximate', 'none')`)
    .$if(country !== null, (stores) => stores.where('stores.country', '=', country));

function isBetter({ store, position }: Move): boolean {
  if (!position.precision || !store.precision) return position.precision !== null;
  const gain = precision.options.indexOf(store.precision) - precision.options.indexOf(position.precision);
  // Approximate pins come from other stores' pins, so doing them again would only make them drift.
  const isCorrected =
    position.precision !== 'approximate' && (position.lat !== store.lat || position.lng !== store.lng);
  return gain > 0 || (gain === 0 && isCorrected);
}

/** Returns how many moved. A store that someone changed while it was being looked up is left alone. */
async function saveMoves(tx: Tx, moves: Move[], author: Pick<Actor, 'userId'>, now: Date): Promise<number> {
  const current = await tx
    .selectFrom('stores')
    .select(['id', 'updatedAt'])
    .where('id', '=', anyOf(moves.map(({ store }) => store.id)))
    .where(sql<boolean>`precision is distinct from 'exact'`)
    .orderBy('id')
    .forUpdate()
    .execute();
  const changedAt = new Map(current.map(({ id, updatedAt }) => [id, updatedAt.getTime()]));
  const due = moves.filter(({ store }) => changedAt.get(store.id) === store.updatedAt.getTime());

  await updateStores(
    tx,
    due.map(({ store, position }) => ({ ...position, id: store.id })),
    now,
  );
  const changes = due.map(
    ({ store: { id, partnerId } }): Change => ({
      entity: 'STORE',
      entityId: id,
      action: 'UPDATED',
      fields: ['precision'],
      partnerId,
    }),
  );
  await logChanges(tx, author, changes, now);
  await refreshListings(
    tx,
    due.map(({ store }) => store.id),
    now,
  );
  return due.length;
}

async function placeNextBatch(platform: Platform, { id }: { id: number }): Promise<void> {
  const { config, db, clock } = platform;
  const running = (on: Db) =>
    on.selectFrom('storePlacements').selectAll().where('id', '=', id).where('finishedAt', 'is', null);
  const placement = await running(db).executeTakeFirst();
  if (!placement) return;
  const size = hasStreetGeocoder(config) ? BATCH.outside : BATCH.builtIn;
  const stores = await roughStores(db, placement)
    .selectAll('stores')
    .where('stores.id', '>', placement.lastStoreId)
    .orderBy('stores.id')
    .limit(size)
    .execute();

  const geocoder = geocoderFor(platform);
  const moves: Move[] = [];
  let failed = 0;
  for (const store of stores) {
    const { places, serviceFailed } = await geocoder(store);
    if (serviceFailed) failed++;
    moves.push({ store, position: positionAt(store.country, onlyPlace(places)) });
  }

  await inTransaction(db, async (tx) => {
    // A job may run twice, and a newer placement may have ended this one.
    if (!(await running(tx).where('lastStoreId', '=', placement.lastStoreId).forUpdate().executeTakeFirst())) return;
    const now = clock();
    const moved = await saveMoves(tx, moves.filter(isBetter), placement, now);
    const [done, isLast] = [placement.done + stores.length, stores.length < size];
    await tx
      .updateTable('storePlacements')
      .set({
        done,
        total: isLast ? done : Math.max(done, placement.total),
        moved: placement.moved + moved,
        failed: placement.failed + failed,
        lastStoreId: stores.at(-1)?.id,
        finishedAt: isLast ? now : null,
      })
      .where('id', '=', id)
      .execute();
    if (!isLast) await enqueue(tx, placeStoresAgain, { id });
  });
}

export const placeStoresAgain: Job<{ id: number }> = { name: 'place-stores-again', run: placeNextBatch };

/** Starts to look up a brand's rough and missing pins again. It ends the brand's placement that is under way. */
export async function startPlacement(
  tx: Tx,
  { userId }: Actor,
  scope: Pick<Placement, 'brandId' | 'country'>,
  now: Date,
): Promise<Placement> {
  await tx
    .updateTable('storePlacements')
    .set({ finishedAt: now })
    .where('brandId', '=', scope.brandId)
    .where('finishedAt', 'is', null)
    .execute();
  const { total } = await roughStores(tx, scope).select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  const placement = await tx
    .insertInto('storePlacements')
    .values({ ...scope, total, userId, createdAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await enqueue(tx, placeStoresAgain, { id: placement.id });
  return placement;
}
