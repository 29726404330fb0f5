import { z } from 'zod';
import { calendarDate, commaList, flag, id, instant, line, named, paragraph } from '../../../http/fields.ts';
import { listQuery } from '../../../http/lists.ts';
import { attachment } from '../../attachments/attachments.ts';
import { money } from '../../ledger/amounts.ts';
import { listFilters, positiveMoney } from '../schemas.ts';
import { ACTIVITIES, REQUEST_STATUSES } from '../tables.ts';

export const requestSummary = z
  .object({
    id,
    title: z.string(),
    activity: z.enum(ACTIVITIES),
    description: z.string().nullable(),
    activityDate: calendarDate.nullable(),
    status: z.enum(REQUEST_STATUSES),
    requested: money,
    approved: money.nullable(),
    paid: money.nullable(),
    approvedAt: instant.nullable(),
    approvalNote: z.string().nullable(),
    closedAt: instant.nullable().describe('When it was settled, rejected or withdrawn'),
    closingNote: z.string().nullable(),
    fileCount: z.int(),
    partner: named,
    brand: z.string(),
    author: named,
    version: z.int(),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'BudgetRequestSummary' });
export type RequestSummary = z.infer<typeof requestSummary>;

export const budgetRequest = z
  .object({ ...requestSummary.shape, files: z.array(attachment) })
  .meta({ id: 'BudgetRequest' });
export type BudgetRequest = z.infer<typeof budgetRequest>;

export const requestsQuery = listQuery(['ID', 'AMOUNT', 'UPDATED'], 'ID_DESC').extend({
  ...listFilters,
  status: commaList(z.enum(REQUEST_STATUSES)).optional(),
  activity: commaList(z.enum(ACTIVITIES)).optional(),
  hasFiles: flag.optional(),
});
export type RequestsQuery = z.infer<typeof requestsQuery>;

export const requestForm = z.strictObject({
  title: line(150).min(1),
  activity: z.enum(ACTIVITIES),
  description: paragraph(5000).nullish(),
  activityDate: calendarDate.nullish(),
  amount: positiveMoney.describe('At most what is available'),
});
export type RequestForm = z.infer<typeof requestForm>;

export const decisionForm = z.strictObject({
  amount: positiveMoney.optional().describe('Default and most: what was requested or, for a settlement, approved'),
  note: paragraph(2000).nullish().describe('The partner sees it'),
});
export type DecisionForm = z.infer<typeof decisionForm>;

export const rejectionForm = z.strictObject({ note: paragraph(2000).min(1).describe('Why. The partner sees it.') });
