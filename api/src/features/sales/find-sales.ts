import { sql } from 'kysely';
import { type Actor, forbidden } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';
import { salesWithNames, summarize } from './describe-sales.ts';
import { checkSaleInReach, saleInReach } from './reach.ts';
import type { HistoryEntry, SaleSummary, SalesQuery } from './schemas.ts';
import { isExplained, stageOf, statusesOf } from './statuses.ts';

const SORTS = {
  ID: 'sales.id',
  SUBMITTED: 'submittedAt',
  UPDATED: 'sales.updatedAt',
  PURCHASE: 'purchaseDate',
  REWARD: 'rewardMinor',
};
const SEARCHED = [
  'sales.id',
  'sales.externalId',
  'invoiceNumber',
  'orderNumber',
  'storeName',
  'partners.name',
  'campaigns.name',
];
const FILTERS = {
  campaignID: 'sales.campaignId',
  partnerID: 'sales.partnerId',
  storeID: 'sales.storeId',
  sellerID: 'sales.sellerId',
  consumerID: 'sales.consumerId',
  externalID: 'sales.externalId',
} as const;

export async function findSales(db: Db, actor: Actor, query: SalesQuery): Promise<ListSource<SaleSummary>> {
  const { q, brand, stage, status, reward, failedCheck, productID, purchasedFrom, purchasedTo, updatedSince } = query;
  if (status?.length && !isStaffReach(actor.reach)) throw forbidden('Only staff filter by status. Use `stage`.');
  const withItems = db.selectFrom('saleItems').select('saleId');

  let matches = salesWithNames(db).where(saleInReach(actor));
  for (const [name, column] of Object.entries(FILTERS)) {
    const value = query[name as keyof typeof FILTERS];
    if (value) matches = matches.where(column, '=', value);
  }
  if (q) {
    const numbered = withItems.where(containsWords(q, ['serial', 'imei', 'coupon']));
    const ofConsumer = fold(q) ? [containsWords(fold(q), ['consumers.searchText'])] : [];
    matches = matches.where((row) =>
      row.or([containsWords(q, SEARCHED), ...ofConsumer, row('sales.id', 'in', numbered)]),
    );
  }
  if (brand) matches = matches.where('sales.brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (stage?.length) matches = matches.where('sales.status', 'in', statusesOf(...stage));
  if (status?.length) matches = matches.where('sales.status', 'in', status);
  if (reward?.length) matches = matches.where('sales.reward', 'in', reward);
  if (failedCheck)
    matches = matches.where(sql<boolean>`checks @> ${JSON.stringify([{ code: failedCheck, passed: false }])}::jsonb`);
  if (productID) matches = matches.where('sales.id', 'in', withItems.where('productId', '=', productID));
  if (purchasedFrom) matches = matches.where('purchaseDate', '>=', purchasedFrom);
  if (purchasedTo) matches = matches.where('purchaseDate', '<=', purchasedTo);
  if (updatedSince) matches = matches.where('sales.updatedAt', '>=', new Date(updatedSince));
  return queryList(matches, { sorts: SORTS, sortOrder: query.sortOrder, id: 'sales.id' }, (rows) =>
    rows.map((row) => summarize(actor, row)),
  );
}

export async function countByStatus(db: Db, actor: Actor, brand?: string) {
  const counts = db
    .selectFrom('sales')
    .select(['status', sql<number>`count(*)`.as('count')])
    .where(saleInReach(actor));
  const ofBrand = brand ? counts.where('brandId', '=', (await actorBrand(db, actor, brand)).id) : counts;
  return (await ofBrand.groupBy('status').orderBy('status').execute()).map((row) => ({
    ...row,
    stage: stageOf(row.status),
  }));
}

export async function historyOfSale(db: Db, actor: Actor, id: number): Promise<HistoryEntry[]> {
  await checkSaleInReach(db, actor, id);
  const moves = await db
    .selectFrom('saleMoves')
    .leftJoin('users', 'users.id', 'userId')
    .selectAll('saleMoves')
    .select(sql<string | null>`nullif(trim(concat_ws(' ', firstname, lastname)), '')`.as('author'))
    .where('saleId', '=', id)
    .orderBy('saleMoves.id', 'desc')
    .execute();
  return moves.flatMap(({ fromStatus, toStatus: status, reason, author, createdAt }): HistoryEntry[] => {
    const entry = { stage: stageOf(status), createdAt: createdAt.toISOString() };
    if (isStaffReach(actor.reach)) return [{ ...entry, status, reason, author }];
    if (stageOf(fromStatus) === entry.stage) return [];
    return [{ ...entry, status: null, reason: isExplained(status) ? reason : null, author: null }];
  });
}
