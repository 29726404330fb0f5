import { z } from 'zod';
import { brandQuery, calendarDate, commaList, id, instant, line, named, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { updatedSince } from '../budgets/schemas.ts';
import { money } from '../ledger/amounts.ts';
import { STATUSES } from './tables.ts';

export const voucher = z
  .object({
    id,
    code: z.string().nullable().describe('Null for those who may not spend coins, unless they accepted the voucher'),
    status: z.enum(STATUSES),
    value: money,
    coins: z.int(),
    validUntil: calendarDate.describe("Its last day, in the programme's time zone"),
    partner: named,
    brand: z.string(),
    programme: named,
    distributor: named.nullable().describe('Who accepted it'),
    usedAt: instant.nullable(),
    orderReference: z.string().nullable(),
    paidAt: instant.nullable(),
    paymentReference: z.string().nullable(),
    version: z.int(),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'Voucher' });
export type Voucher = z.infer<typeof voucher>;

export const vouchersQuery = listQuery(['ID', 'VALUE', 'VALID_UNTIL', 'USED', 'UPDATED'], 'ID_DESC').extend({
  ...brandQuery.shape,
  partnerID: numeric(id).optional(),
  distributorID: numeric(id).optional(),
  status: commaList(z.enum(STATUSES)).optional(),
  updatedSince,
});
export type VouchersQuery = z.infer<typeof vouchersQuery>;

export const codeForm = z.strictObject({ code: line(40).min(1).describe('In any case, with or without hyphens') });

export const useForm = codeForm.extend({
  orderReference: line(100).nullish().describe("The distributor's order or invoice number"),
  distributorID: id.optional().describe('Staff must give it'),
});
export type UseForm = z.infer<typeof useForm>;

export const paymentForm = z.strictObject({
  voucherIDs: z.array(id).min(1).max(1000),
  paymentReference: line(100).nullish().describe('The distributor sees it'),
});
export type PaymentForm = z.infer<typeof paymentForm>;

export const debt = z
  .object({
    distributor: named,
    owed: money,
    voucherIDs: z.array(id).describe('Used, and not yet paid'),
    oldestUsedAt: instant,
  })
  .meta({ id: 'VoucherDebt' });
export type Debt = z.infer<typeof debt>;
