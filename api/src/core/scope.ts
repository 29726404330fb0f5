// The one way to narrow a query to what an actor may see. A record out of reach is "not found".
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../platform/database/db.ts';
import { notFound, Problem } from '../platform/problem.ts';
import type { Actor, Identity } from './actor.ts';
import { type Brand, findBrand } from './brands.ts';

/** True where the column, such as `leads.brandId`, names one of the actor's brands. */
export const brandInReach = (actor: Identity, column: string): RawBuilder<boolean> =>
  sql`${sql.ref(column)} = any(${actor.brandIds}::int[])`;

/** True where the column, such as `stores.partnerId`, names a partner within reach; with `brandId`, through that brand. */
export function partnerInReach(actor: Actor, column: string, brandId?: number): RawBuilder<boolean> {
  const partnerId = sql.ref(column);
  const brandIds = actor.brandIds.filter((id) => brandId === undefined || id === brandId);
  const related = (condition: RawBuilder<unknown> = sql`true`): RawBuilder<boolean> => sql`exists (
    select from partner_brands as reach
    where reach.partner_id = ${partnerId} and reach.brand_id = any(${brandIds}::int[]) and ${condition})`;

  switch (actor.reach) {
    case 'ALL':
      return brandId === undefined ? sql`true` : related();
    case 'BRANDS':
      return related();
    case 'ASSIGNED':
      return related(sql`reach.account_manager_id = ${actor.userId}`);
    case 'COMPANY':
      return sql`(${partnerId} = ${actor.partnerId} and ${related()})`;
    case 'SELF':
      return sql`false`;
  }
}

/** For a record of one brand at one partner, such as a lead: true where that partner is in reach through that brand. */
export function inReachThroughBrand(actor: Actor, partnerColumn: string, brandColumn: string): RawBuilder<boolean> {
  const ofBrand = brandInReach(actor, brandColumn);
  if (actor.reach === 'ALL' || actor.reach === 'BRANDS') return ofBrand;
  if (actor.reach !== 'ASSIGNED') return sql`(${ofBrand} and ${partnerInReach(actor, partnerColumn)})`;
  return sql`(${ofBrand} and (${sql.ref(partnerColumn)}, ${sql.ref(brandColumn)}) in (
    select partner_id, brand_id from partner_brands where account_manager_id = ${actor.userId}))`;
}

/** True where the column names a partner that is active with a brand outside the actor's. */
export const partnerIsShared = (actor: Identity, column: string): RawBuilder<boolean> => sql`exists (
  select from partner_brands as other
  where other.partner_id = ${sql.ref(column)} and other.active and not ${brandInReach(actor, 'other.brandId')})`;

/** A company's user sees it at all of its brands, so one brand's staff must not let anyone, or themselves, in. */
export async function checkMayGiveAccess(db: Db, actor: Identity, partnerId: number): Promise<void> {
  const partner = db.selectFrom('partners').select('id').where('id', '=', partnerId);
  if (!(await partner.where(partnerIsShared(actor, 'partners.id')).executeTakeFirst())) return;
  const detail = 'The company has another brand too. Its administrator, or staff of all its brands, can give access.';
  throw new Problem(409, 'company_shared', detail);
}

/** The brand with this slug or, without one, the actor's default brand. */
export async function actorBrand(db: Db, actor: Identity, slug?: string): Promise<Brand> {
  const brand = slug
    ? await findBrand(db, slug)
    : await db
        .selectFrom('brands')
        .selectAll()
        .where('id', '=', actor.brandIds[0] ?? 0)
        .executeTakeFirst();
  if (brand && actor.brandIds.includes(brand.id)) return brand;
  throw new Problem(404, 'unknown_brand', slug ? `You have no brand "${slug}".` : 'You have no brand.');
}

export async function checkPartnerInReach(db: Db, actor: Actor, id: number, brandId?: number): Promise<void> {
  const partners = db
    .selectFrom('partners')
    .select('id')
    .where(partnerInReach(actor, 'partners.id', brandId));
  if (!(await partners.where('id', '=', id).executeTakeFirst())) throw notFound('partner');
}

/** Returns the store's partner. */
export async function checkStoreInReach(db: Db, actor: Actor, id: number, brandId?: number): Promise<number> {
  const stores = db
    .selectFrom('stores')
    .select('partnerId')
    .where(partnerInReach(actor, 'stores.partnerId', brandId));
  const store = await stores.where('id', '=', id).executeTakeFirst();
  if (!store) throw notFound('store');
  return store.partnerId;
}
