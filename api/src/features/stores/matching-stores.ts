import { type RawBuilder, sql } from 'kysely';
import { type Actor, forbidden } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { partnerInReach } from '../../core/scope.ts';
import { foldedContainsWords } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { type Box, boxAround, EARTH_RADIUS_KM, type Point } from '../../platform/sphere.ts';
import { loadClassTree } from '../catalog/class-tree.ts';
import { refreshListRows } from '../list-rows/refresh-list-rows.ts';
import { isListed } from '../listings/is-listed.ts';
import { loadVocabulary, withParents } from '../vocabularies/vocabulary.ts';
import type { StoreFilter } from './list-schemas.ts';

type Condition = RawBuilder<boolean>;

export const kmFrom = ({ lat, lng }: Point): RawBuilder<number> => sql`
  ${2 * EARTH_RADIUS_KM}::float8 * asin(least(1, sqrt(
    sin(radians(stores.lat - ${lat}) / 2) ^ 2
    + cos(radians(${lat})) * cos(radians(stores.lat)) * sin(radians(stores.lng - ${lng}) / 2) ^ 2)))`;

export function isInBox({ west, south, east, north }: Box): Condition {
  const both = sql.raw(west <= east ? 'and' : 'or');
  return sql`(stores.lat between ${south} and ${north} and (stores.lng >= ${west} ${both} stores.lng <= ${east}))`;
}

/** The ids of the stores that the locator shows. */
export const listedIds = (brandId: number, now: Date): RawBuilder<unknown> =>
  sql`(select store_id from listings where brand_id = ${brandId} and ${isListed(now)})`;

function matchesText(q: string): Condition {
  const hasWords = foldedContainsWords(q, sql`stores.search_text`);
  return /^\d{1,9}$/.test(q) ? sql`(${hasWords} or stores.id = ${Number(q)})` : hasWords;
}

async function withSubcategories(db: Db, codes: string[]): Promise<string[]> {
  const vocabulary = await loadVocabulary(db);
  const all = [...vocabulary.CATEGORY.keys()];
  return all.filter((code) => withParents(vocabulary, code).some((own) => codes.includes(own)));
}

async function sellersOf(db: Db, brandId: number, productId: number): Promise<RawBuilder<unknown>> {
  const product = await db.selectFrom('products').select('classId').where('id', '=', productId).executeTakeFirst();
  const classIds = (await loadClassTree(db, brandId)).lineage(product?.classId ?? null);
  return sql`(select store_id from assortments
    where brand_id = ${brandId} and (product_id = ${productId} or class_id = any(${classIds}::int[])))`;
}

async function conditionsOf(db: Db, brandId: number, filter: StoreFilter, now: Date): Promise<Condition[]> {
  const { q, near, channelID, categories, services, listed, hidden, contractEndsTo } = filter;
  const conditions: Condition[] = [];
  const isOneOf = (column: RawBuilder<unknown>, values: string[] | undefined): unknown =>
    values?.length && conditions.push(sql`${column} = any(${values}::text[])`);
  const equals = (column: RawBuilder<unknown>, value: unknown): unknown =>
    value !== undefined && conditions.push(sql`${column} = ${value}`);
  const isAmong = (ids: RawBuilder<unknown>, wanted: boolean): unknown =>
    conditions.push(sql`${sql.raw(wanted ? '' : 'not')} exists (select from ${ids} as ids where store_id = stores.id)`);

  isOneOf(sql`stores.country`, filter.countries);
  isOneOf(sql`stores.source`, filter.source);
  isOneOf(sql`stores.approval`, filter.approval);
  isOneOf(sql`stores.precision`, filter.precision);
  isOneOf(sql`stores.tier`, filter.tier);
  equals(sql`stores.partner_id`, filter.partnerID);
  equals(sql`stores.visible`, filter.visible);
  equals(sql`stores.active`, filter.active);
  if (q) conditions.push(matchesText(q));
  if (categories?.length) conditions.push(sql`stores.categories && ${await withSubcategories(db, categories)}::text[]`);
  if (services?.length) conditions.push(sql`stores.services @> ${services}::text[]`);
  if (filter.productID) isAmong(await sellersOf(db, brandId, filter.productID), true);
  if (contractEndsTo) conditions.push(sql`stores.contract_end <= ${contractEndsTo}`);
  if (listed !== undefined) isAmong(listedIds(brandId, now), listed);
  if (hidden !== undefined) {
    const isHidden = sql`(hidden_at is not null or dropped_at is not null)`;
    isAmong(sql`(select store_id from store_brands where brand_id = ${brandId} and ${isHidden})`, hidden);
  }
  if (near) conditions.push(isInBox(boxAround(near, near.radius)), sql`${kmFrom(near)} <= ${near.radius}`);
  if (channelID?.length) {
    conditions.push(sql`stores.partner_id in (
      select partner_id from channel_partners join channels on channels.id = channel_id
      where channel_id = any(${channelID}::int[]) and brand_id = ${brandId})`);
  }
  return conditions;
}

/** The stores of a brand that are within reach and pass the filter, as rows of `store_rows`. The brand must be the actor's. */
export async function matchStores(db: Db, actor: Actor, brandId: number, filter: StoreFilter, now: Date) {
  if (filter.channelID && !isStaffReach(actor.reach)) throw forbidden('Only staff see distribution channels.');
  // For these, the brand is the whole scope, and asking again would join its partners a second time.
  const hasWholeBrand = actor.reach === 'ALL' || actor.reach === 'BRANDS';
  const inReach = hasWholeBrand ? sql`true` : partnerInReach(actor, 'stores.partnerId', brandId);
  const conditions = [inReach, ...(await conditionsOf(db, brandId, filter, now))];
  await refreshListRows(db);
  const matches = db
    .selectFrom('storeRows as stores')
    .where('stores.brandId', '=', brandId)
    .where(sql<boolean>`${sql.join(conditions, sql` and `)}`);
  // A query cannot be awaited, so it travels in an object.
  return { matches };
}
