import { sql } from 'kysely';
import { inStage, saleItems } from '../facts.ts';
import { amount, count } from '../figures.ts';
import type { Report } from '../report.ts';

const IS_APPROVED = inStage('APPROVED', 'COMPLETED');

export const onlineReporting: Report = {
  slug: 'online-reporting',
  operationId: 'getOnlineReport',
  summary: 'Report on sales and payouts by campaign, product and partner',
  asks: { currency: true },
  groupings: ['CAMPAIGN', 'PRODUCT', 'PARTNER', 'COUNTRY', 'MONTH'],
  figures: {
    sales: count('sales', 'Submitted in the period, and not cancelled'),
    approvedSales: count('approved', 'Those that are approved or completed'),
    declinedSales: count('declined', 'Those that were declined or clawed back'),
    cashbackApproved: amount('cashback'),
    cashbackPaid: amount('paid'),
  },
  facts: (question) => [
    saleItems(question, {
      sales: sql`count(distinct sale_id)`,
      approved: sql`count(distinct sale_id) filter (where ${IS_APPROVED})`,
      declined: sql`count(distinct sale_id) filter (where ${inStage('DECLINED')})`,
      cashback: sql`sum(cashback) filter (where ${IS_APPROVED})`,
      paid: sql`sum(cashback) filter (where is_paid)`,
    }),
  ],
};
