// API keys and webhooks belong to a partner or to a brand, never to the person who made them.
import { type RawBuilder, sql } from 'kysely';
import type { Db, Tx } from '../platform/database/db.ts';
import type { Identity } from './actor.ts';
import { actorBrand, brandInReach } from './scope.ts';

export type Owner = { partnerId: number; brandId: null } | { partnerId: null; brandId: number };

const OWNER_LOCKS = 7_460_013;

/** The actor's company or, for staff, the brand with this slug. */
export async function ownerFor(db: Db, actor: Identity, brand?: string): Promise<Owner> {
  if (actor.partnerId !== null) return { partnerId: actor.partnerId, brandId: null };
  return { partnerId: null, brandId: (await actorBrand(db, actor, brand)).id };
}

export const ownedBy = ({ partnerId, brandId }: Owner, table: string): RawBuilder<boolean> =>
  partnerId === null
    ? sql`${sql.ref(`${table}.brandId`)} = ${brandId}`
    : sql`${sql.ref(`${table}.partnerId`)} = ${partnerId}`;

/** Staff do not see what a partner owns, since that serves the partner's other brands too. */
export const ownerInReach = (actor: Identity, table: string): RawBuilder<boolean> =>
  actor.partnerId === null
    ? brandInReach(actor, `${table}.brandId`)
    : ownedBy({ partnerId: actor.partnerId, brandId: null }, table);

/** For counting what an owner has before adding to it. */
export async function lockOwner(tx: Tx, { partnerId, brandId }: Owner): Promise<void> {
  await sql`select pg_advisory_xact_lock(${sql.lit(OWNER_LOCKS)}, ${partnerId ?? -brandId}::int)`.execute(tx);
}
