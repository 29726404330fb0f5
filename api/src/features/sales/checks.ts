import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { missingDocuments } from './completion.ts';
import type { SaleFacts } from './facts.ts';
import { type SaleStatus, statusesOf } from './statuses.ts';
import type { Check, SaleRow } from './tables.ts';

/** Shops count their invoices separately, so a number repeats only at one partner, one shop, or on one day. */
async function salesWithSameInvoice(db: Db, sale: SaleRow): Promise<number[]> {
  const others = await db
    .selectFrom('sales')
    .select('id')
    .where('campaignId', '=', sale.campaignId)
    .where(sql<boolean>`upper(invoice_number) = upper(${sale.invoiceNumber})`)
    .where(sql<boolean>`(partner_id = ${sale.partnerId} or lower(store_name) = lower(${sale.storeName})
      or purchase_date = ${sale.purchaseDate} and (partner_id is null or ${sale.partnerId === null}))`)
    .where('status', 'not in', statusesOf('DRAFT', 'DECLINED', 'CANCELLED'))
    .where('id', '!=', sale.id)
    .orderBy('id')
    .limit(20)
    .execute();
  return others.map(({ id }) => id);
}

/** The checks that a reviewer may overrule. */
export async function plausibilityChecks(db: Db, facts: SaleFacts): Promise<Check[]> {
  const { sale, campaign, items } = facts;
  const day = sale.purchaseDate;
  const takesPart = items.every(({ productId }) => campaign.products.some(({ id }) => id === productId));
  const saleIDs = await salesWithSameInvoice(db, sale);
  return [
    { code: 'DATES', passed: !day || (day >= campaign.startsOn && day <= (campaign.endsOn ?? day)), saleIDs: [] },
    { code: 'PRODUCT', passed: takesPart, saleIDs: [] },
    { code: 'INVOICE', passed: saleIDs.length === 0, saleIDs },
    { code: 'DOCUMENTS', passed: missingDocuments(facts).length === 0, saleIDs: [] },
  ];
}

export const failedOf = (checks: Check[]): Check['code'][] =>
  checks.filter(({ passed }) => !passed).map(({ code }) => code);

/** Missing documents are the registrant's to mend. Anything else is for a reviewer. */
export function verdictOf(checks: Check[]): SaleStatus {
  const failed = failedOf(checks);
  if (failed.length === 0) return 'VALID';
  return failed.includes('DOCUMENTS') ? 'DATA_INCOMPLETE' : 'VALIDATION_FAILED';
}
