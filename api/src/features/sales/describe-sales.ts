import { type InferResult, sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { maskIban } from '../bank-accounts/iban.ts';
import { consumerName, describeConsumer } from '../consumers/describe-consumer.ts';
import { failedOf, plausibilityChecks } from './checks.ts';
import { missingDocuments, missingParts, stepOf, stepsOf } from './completion.ts';
import { factsOf } from './facts.ts';
import { reviewerMovesOf } from './next-statuses.ts';
import { isEditable, isUndecided, saleInReach, saleOpen } from './reach.ts';
import { scarcityChecks } from './reserve.ts';
import type { Sale, SaleSummary } from './schemas.ts';
import { isExplained, isGranted, stageOf } from './statuses.ts';
import type { SaleRow, ShippingAddress } from './tables.ts';

const products = sql<SaleSummary['products']>`(
  select coalesce(json_agg(json_build_object(
    'productID', product_id, 'name', products.name, 'quantity', quantity, 'serialnumber', serial, 'imei', imei,
    'ean', item.ean, 'coupon', coupon, 'amountMinor', amount_minor, 'gift', gift) order by item.id), '[]')
  from sale_items as item join products on products.id = product_id where sale_id = sales.id)`;

export const salesWithNames = (db: Db) =>
  db
    .selectFrom('sales')
    .innerJoin('brands', 'brands.id', 'sales.brandId')
    .innerJoin('campaigns', 'campaigns.id', 'sales.campaignId')
    .leftJoin('partners', 'partners.id', 'sales.partnerId')
    .leftJoin('consumers', 'consumers.id', 'sales.consumerId')
    .leftJoin('sellers', 'sellers.id', 'sales.sellerId')
    .selectAll('sales')
    .select(['brands.slug as brand', 'campaigns.name as campaignName', 'partners.name as partnerName'])
    .select(['consumers.company', 'consumers.person', products.as('products')])
    .select(sql<string>`concat_ws(' ', sellers.firstname, sellers.lastname)`.as('sellerName'));

export type NamedSale = InferResult<ReturnType<typeof salesWithNames>>[number];

const splitName = ({ name1, name2, ...address }: ShippingAddress) => ({ name1, name2, address });

export function summarize(actor: Actor, row: NamedSale): SaleSummary {
  const { id, brand, source, status, purchaseDate, invoiceNumber, orderNumber, storeName, salePoint, products } = row;
  const { reward, beneficiary, rewardMinor, currency, shipment, version, company, person } = row;
  const isStaff = isStaffReach(actor.reach);
  return {
    ...{ id, brand, source, purchaseDate, invoiceNumber, orderNumber, storeName, salePoint, products },
    ...{ reward, beneficiary, rewardMinor, currency, shipment, version },
    externalID: row.externalId,
    campaign: { id: row.campaignId, name: row.campaignName },
    partner: row.partnerId ? { id: row.partnerId, name: row.partnerName ?? '' } : null,
    stage: stageOf(status),
    status: isStaff ? status : null,
    statusReason: isStaff || isExplained(status) ? row.statusReason : null,
    nextStatuses: can(actor, 'reviews.write') ? reviewerMovesOf(row) : [],
    storeID: row.storeId,
    seller: row.sellerId ? { id: row.sellerId, name: row.sellerName } : null,
    consumerName: person && consumerName({ company, person }),
    shippingAddress: row.shippingAddress && splitName(row.shippingAddress),
    failedChecks: failedOf(row.checks),
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    submittedAt: row.submittedAt?.toISOString() ?? null,
    approvedAt: row.approvedAt?.toISOString() ?? null,
  };
}

export async function grantedCouponOf(db: Db, { id, reward, status }: SaleRow): Promise<string | null> {
  if (reward !== 'COUPON' || !isGranted(status)) return null;
  return (await db.selectFrom('coupons').select('code').where('saleId', '=', id).executeTakeFirstOrThrow()).code;
}

export async function readSale(db: Db, actor: Actor, id: number, now: Date): Promise<Sale> {
  const sales = salesWithNames(db).select(saleOpen(actor).as('isOpen')).where(saleInReach(actor));
  const row = await sales.where('sales.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('sale');

  const facts = await factsOf(db, row, now);
  const { consumer, bankAccount } = facts;
  const { status, answers, distanceKm, stationarySaleConfirmed, newsletter, warrantyUntil } = row;
  const checks =
    status === 'DRAFT'
      ? [...(await plausibilityChecks(db, facts)), ...(await scarcityChecks(db, row, facts.items))]
      : row.checks;
  const mayWrite = row.isOpen && can(actor, 'sales.write');
  // A coupon is as good as money, so a partner does not get to see its customer's.
  const seesCoupon = actor.reach !== 'COMPANY' || row.beneficiary === 'TRADER';
  return {
    ...summarize(actor, { ...row, checks }),
    ...{ answers, distanceKm, stationarySaleConfirmed, newsletter, warrantyUntil, files: facts.files },
    editable: mayWrite && isEditable(status),
    cancellable: mayWrite && isUndecided(status),
    steps: stepsOf(facts.campaign),
    missing: isEditable(status) ? missingParts(facts).map((part) => ({ step: stepOf(part), part })) : [],
    missingDocuments: missingDocuments(facts),
    consumer: consumer ? describeConsumer(consumer) : null,
    bankAccount: bankAccount
      ? { owner: bankAccount.holder, maskedIban: maskIban(bankAccount.iban), bic: bankAccount.bic }
      : null,
    termsAcceptedAt: row.termsAcceptedAt?.toISOString() ?? null,
    checks: isStaffReach(actor.reach) ? checks : checks.map((check) => ({ ...check, saleIDs: [] })),
    couponCode: seesCoupon ? await grantedCouponOf(db, row) : null,
  };
}
