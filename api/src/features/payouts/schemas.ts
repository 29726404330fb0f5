import { z } from 'zod';
import { brandQuery, calendarDate, commaList, flag, id, instant, line, named, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { bankDetailsInput } from '../bank-accounts/bank-details.ts';
import { currency, money } from '../ledger/amounts.ts';
import { PAYOUT_STATUSES } from './tables.ts';

export const MOST_PAYOUTS = 5000;

const ids = z.array(id).min(1).max(MOST_PAYOUTS);
const payee = {
  partner: named.nullable().describe('Null if a consumer is paid'),
  holder: z.string().nullable(),
  maskedIban: z.string().nullable(),
};

const obstacle = z.enum(['PAYMENT_FAILED', 'ALREADY_PAID', 'NO_AMOUNT', 'NO_ACCOUNT', 'ACCOUNT_NOT_VERIFIED']);
export type Obstacle = z.infer<typeof obstacle>;

export const dueSale = z
  .object({
    saleID: id,
    campaign: named,
    ...payee,
    amount: money,
    approvedAt: instant.nullable(),
    obstacle: obstacle.nullable().describe('Why a batch would leave it out'),
  })
  .meta({ id: 'DueSale' });
export type DueSale = z.infer<typeof dueSale>;

export const dueQuery = listQuery(['SALE', 'AMOUNT'], 'SALE_ASC').extend({
  ...brandQuery.shape,
  held: flag.optional().describe('Only those with an obstacle, or only those without'),
});
export type DueQuery = z.infer<typeof dueQuery>;

export const dueSummary = z
  .object({
    ready: z.array(z.object({ count: z.int(), total: money })).describe('By currency'),
    held: z.int(),
    lastPayer: z.object({ owner: z.string(), iban: z.string(), bic: z.string().nullable() }).nullable(),
  })
  .meta({ id: 'DueSummary' });
export type DueSummary = z.infer<typeof dueSummary>;

export const payout = z
  .object({
    id,
    reference: z.string().describe("The transfer's end-to-end id"),
    batchID: id,
    saleID: id,
    campaign: named,
    ...payee,
    amount: money,
    status: z.enum(PAYOUT_STATUSES),
    reason: z.string().nullable().describe('Why it failed'),
    executionDate: calendarDate,
    settledAt: instant.nullable(),
  })
  .meta({ id: 'Payout' });
export type Payout = z.infer<typeof payout>;

export const payoutsQuery = listQuery(['ID', 'AMOUNT'], 'ID_DESC').extend({
  ...brandQuery.shape,
  batchID: numeric(id).optional(),
  partnerID: numeric(id).optional(),
  status: commaList(payout.shape.status).optional(),
  from: calendarDate.optional().describe('The first execution date'),
  to: calendarDate.optional().describe('The last execution date'),
});
export type PayoutsQuery = z.infer<typeof payoutsQuery>;

export const batch = z
  .object({
    id,
    status: z.enum(['OPEN', 'SETTLED', 'CANCELLED']).describe('Open while a payout is pending'),
    total: money,
    count: z.int(),
    pending: z.int(),
    paid: z.int(),
    failed: z.int(),
    payer: z.object({ owner: z.string(), maskedIban: z.string() }),
    executionDate: calendarDate,
    createdAt: instant,
  })
  .meta({ id: 'PayoutBatch' });
export type Batch = z.infer<typeof batch>;

export const batchesQuery = listQuery(['ID'], 'ID_DESC').omit({ q: true }).extend(brandQuery.shape);

export const newBatch = z.strictObject({
  currency,
  payer: bankDetailsInput.describe("The brand's own account"),
  executionDate: calendarDate.optional().describe('Default: today'),
  saleIDs: ids.optional().describe(`Each must be ready. Default: the oldest ${MOST_PAYOUTS} that are.`),
});
export type NewBatch = z.infer<typeof newBatch>;

export const outcome = z.discriminatedUnion('status', [
  z.strictObject({ status: z.literal('PAID'), payoutIDs: ids.optional().describe('Default: all that are pending') }),
  z.strictObject({
    status: z.literal('FAILED'),
    payoutIDs: ids.optional().describe('May name paid ones whose money came back. Default: all that are pending.'),
    reason: line(200).min(1).describe('A partner sees it for its own payouts'),
  }),
]);
export type Outcome = z.infer<typeof outcome>;

export const retry = z.strictObject({ saleIDs: ids });
