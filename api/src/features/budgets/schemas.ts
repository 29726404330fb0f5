import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  commaList,
  id,
  instant,
  instantWithOffset,
  line,
  named,
  numeric,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { currency, MOST_COINS, money } from '../ledger/amounts.ts';
import { CAUSES } from './tables.ts';

export const MOST_MINOR_UNITS = 100_000_000_000;

export const updatedSince = instantWithOffset.optional().describe('Only what changed at or after this');
export const positiveMoney = z.strictObject({ amountMinor: z.int().min(1).max(MOST_MINOR_UNITS), currency });

export const holderQuery = brandQuery.extend({ partnerID: numeric(id).optional().describe('Staff must give it') });
export const spendingForm = z.strictObject({ coins: z.int().min(1).max(MOST_COINS).describe('Whole coins') });

export const listFilters = {
  ...brandQuery.shape,
  partnerID: numeric(id).optional(),
  currency: currency.optional(),
  updatedSince,
};

export const budget = z
  .object({
    id,
    partner: named,
    available: money,
    reserved: money,
    paid: money,
    version: z.int(),
    updatedAt: instant,
  })
  .meta({
    id: 'Budget',
    description: "A partner's money in one currency. What is `reserved` for approved requests is not `available`.",
  });
export type Budget = z.infer<typeof budget>;

export const budgetsQuery = listQuery(['NAME', 'AVAILABLE', 'UPDATED'], 'NAME_ASC').extend({
  ...listFilters,
  id: numeric(id).optional().describe('As in the webhook `budget.changed`'),
});
export type BudgetsQuery = z.infer<typeof budgetsQuery>;

export const budgetEntry = z
  .object({
    id: z.int(),
    createdAt: instant,
    cause: z.enum(CAUSES),
    amount: money,
    balance: money,
    reason: z.string().nullable().describe("A grant's name, the year of a support fund, or the coins of a conversion"),
    request: named.nullable(),
    author: named.nullable().describe('Null for a job'),
    partner: named,
  })
  .meta({ id: 'BudgetEntry' });
export type BudgetEntry = z.infer<typeof budgetEntry>;

export const entriesQuery = listQuery(['ID', 'AMOUNT'], 'ID_DESC').extend({
  ...listFilters,
  cause: commaList(z.enum(CAUSES)).optional(),
  from: calendarDate.optional().describe('In UTC'),
  to: calendarDate.optional(),
});
export type EntriesQuery = z.infer<typeof entriesQuery>;

export const transactionForm = z.strictObject({
  partnerID: id,
  amount: z.strictObject({
    amountMinor: z
      .int()
      .min(-MOST_MINOR_UNITS)
      .max(MOST_MINOR_UNITS)
      .refine((amount) => amount !== 0, { message: 'Must not be 0', params: { code: 'zero' } })
      .describe('Above zero a grant, below a correction'),
    currency,
  }),
  reason: line(500).min(1).describe('The partner sees it'),
});
export type TransactionForm = z.infer<typeof transactionForm>;

export const moneyLiability = z
  .object({
    openVouchers: money,
    usedVouchers: money,
    availableBudget: money,
    reservedBudget: money,
    total: money,
  })
  .meta({ id: 'MoneyLiability', description: 'What a brand has promised in one currency, and not yet paid' });
export type MoneyLiability = z.infer<typeof moneyLiability>;
