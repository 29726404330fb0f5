import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  commaList,
  flag,
  id,
  ignoringReadOnly,
  instant,
  line,
  named,
  numeric,
  paragraph,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { attachment } from '../attachments/attachments.ts';
import { audienceInput } from '../audiences/audience.ts';
import { answers, question, questionList } from '../questions/questions.ts';
import { AUDIT_STATUSES, TICKET_STATUSES } from './statuses.ts';

const text = z.string().nullable();
const auditStatus = z.enum(AUDIT_STATUSES);
const ticketStatus = z.enum(TICKET_STATUSES);

const campaignFields = z.strictObject({
  name: line(200).min(1),
  instructions: paragraph(5000).nullable(),
  questions: questionList.describe('A change applies to the audits that nobody has started'),
  photosRequired: z.int().min(0).max(20),
  dueOn: calendarDate.describe("Of each store's first audit"),
  intervalMonths: z.int().min(1).max(120).nullable().describe('From an audit to the next; null for a single round'),
  ended: z.boolean().describe('Ending removes the audits that nobody has started, and opens no more'),
});
export const newAuditCampaign = campaignFields
  .omit({ ended: true })
  .partial({ instructions: true, photosRequired: true, intervalMonths: true });
export type NewAuditCampaign = z.infer<typeof newAuditCampaign>;

export const auditCampaign = z
  .object({
    id,
    ...campaignFields.shape,
    questions: z.array(question),
    counts: z
      .object({ open: z.int(), inReview: z.int(), approved: z.int(), rejected: z.int() })
      .describe('Of the audits within reach'),
  })
  .meta({ id: 'AuditCampaign' });
export type AuditCampaign = z.infer<typeof auditCampaign>;

export const auditCampaignPatch = ignoringReadOnly(campaignFields.partial(), auditCampaign);
export type AuditCampaignPatch = z.infer<typeof auditCampaignPatch>;

export const auditCampaignsQuery = listQuery(['NAME', 'DUE', 'ID'], 'ID_DESC').extend({
  ...brandQuery.shape,
  ended: flag.optional(),
});
export type AuditCampaignsQuery = z.infer<typeof auditCampaignsQuery>;

export const storeChoice = z.strictObject({
  audience: audienceInput.optional(),
  storeIDs: z.array(id).max(500).optional().describe("Besides the stores of the audience's partners"),
  dueOn: calendarDate.optional().describe("Default: the campaign's"),
});
export type StoreChoice = z.infer<typeof storeChoice>;

export const auditSummary = z
  .object({
    id,
    status: auditStatus,
    campaign: named,
    store: z.object({
      id: id.nullable().describe('Null once it is deleted'),
      name: z.string(),
      street: text,
      nr: text,
      zipcode: text,
      city: text,
      country: text,
    }),
    partner: named,
    dueOn: calendarDate,
    overdue: z.boolean(),
    started: z.boolean(),
    auditedOn: calendarDate.nullable().describe('The day on which it was transmitted, at the store'),
    auditor: text,
    openTickets: z.int(),
    answers,
    remark: text,
    updatedAt: instant,
  })
  .meta({ id: 'AuditSummary' });
export type AuditSummary = z.infer<typeof auditSummary>;

export const auditTicket = z
  .object({
    id,
    auditID: id,
    storeName: z.string(),
    title: z.string(),
    status: ticketStatus,
    dueOn: calendarDate.nullable(),
    createdAt: instant,
  })
  .meta({ id: 'AuditTicket' });
export type AuditTicket = z.infer<typeof auditTicket>;

export const audit = auditSummary
  .extend({
    instructions: text,
    questions: z.array(question),
    photosRequired: z.int(),
    files: z.array(attachment),
    tickets: z.array(auditTicket),
    history: z.array(z.object({ status: auditStatus, reason: text, author: z.string(), createdAt: instant })),
    nextStatuses: z.array(auditStatus).describe('Where the caller can move it'),
  })
  .meta({ id: 'Audit' });
export type Audit = z.infer<typeof audit>;

export const auditsQuery = listQuery(['DUE', 'AUDITED', 'STORE', 'STATUS', 'ID'], 'STATUS_ASC').extend({
  ...brandQuery.shape,
  status: commaList(auditStatus).optional(),
  campaignID: numeric(id).optional(),
  storeID: numeric(id).optional(),
  partnerID: numeric(id).optional(),
  overdue: flag.optional(),
});
export type AuditsQuery = z.infer<typeof auditsQuery>;

export const auditPatch = z.strictObject({
  answers: answers.optional().describe("By the question's key. Those that are left out stay, and null takes one back."),
  remark: paragraph(5000).nullable().optional(),
});
export type AuditPatch = z.infer<typeof auditPatch>;

export const auditMove = z.strictObject({
  status: auditStatus,
  reason: paragraph(2000)
    .optional()
    .describe('Needed to reject an audit or to open it again. The partner can read it.'),
});
export type AuditMove = z.infer<typeof auditMove>;

export const newTicket = z.strictObject({ title: line(300).min(1), dueOn: calendarDate.nullable().optional() });
export type NewTicket = z.infer<typeof newTicket>;
export const ticketPatch = ignoringReadOnly(newTicket.extend({ status: ticketStatus }).partial(), auditTicket);
export type TicketPatch = z.infer<typeof ticketPatch>;

export const ticketsQuery = listQuery(['DUE', 'STATUS', 'ID'], 'STATUS_ASC').extend({
  ...brandQuery.shape,
  status: commaList(ticketStatus).optional(),
});
export type TicketsQuery = z.infer<typeof ticketsQuery>;
