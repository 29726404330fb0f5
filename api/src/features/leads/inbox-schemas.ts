import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  commaList,
  country,
  flag,
  id,
  ignoringReadOnly,
  instant,
  instantWithOffset,
  named,
  numeric,
  paragraph,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { LEAD_STATUSES, MESSAGE_KINDS } from './tables.ts';

const status = z.enum(LEAD_STATUSES);

export const lead = z
  .object({
    id,
    version: z.int().describe('Rises with each change'),
    createdAt: instant,
    updatedAt: instant,
    status,
    salutation: z.string(),
    firstname: z.string(),
    lastname: z.string(),
    email: z.string(),
    phone: z.string().nullable(),
    language: z.string(),
    message: z.string(),
    brand: z.string().describe("The brand's slug"),
    store: named.extend({ city: z.string().nullable(), country: z.string() }),
    partner: named,
    product: named.nullable(),
    assignee: named.nullable(),
    respondedAt: instant.nullable().describe('The first reply or change of status'),
    responseSeconds: z.int().nullable(),
    remindedAt: instant.nullable(),
    privacyAcceptedAt: instant,
  })
  .meta({ id: 'Lead' });
export type Lead = z.infer<typeof lead>;

const leadMessage = z
  .object({
    id,
    kind: z.enum(MESSAGE_KINDS).describe('A `REPLY` was mailed to the visitor; a `NOTE` never is'),
    text: z.string(),
    author: named.nullable().describe('Null once that user is removed'),
    createdAt: instant,
  })
  .meta({ id: 'LeadMessage' });

export const leadDetails = lead
  .extend({ messages: z.array(leadMessage).describe('Oldest first') })
  .meta({ id: 'LeadDetails' });
export type LeadDetails = z.infer<typeof leadDetails>;

export const leadsQuery = listQuery(
  ['CREATED', 'UPDATED', 'NAME', 'STATUS', 'STORE', 'RESPONSE_TIME', 'ID'],
  'CREATED_DESC',
).extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's brands."),
  status: commaList(status).optional(),
  answered: flag.optional(),
  partnerID: numeric(id).optional(),
  storeID: numeric(id).optional(),
  assigneeID: numeric(id).optional(),
  assigned: flag.optional(),
  country: country.optional().describe("The store's country"),
  from: calendarDate.optional().describe('The first day of arrival, in UTC'),
  to: calendarDate.optional().describe('The last day of arrival, in UTC'),
  updatedSince: instantWithOffset.optional().describe('Created or changed at this instant or later'),
});
export type LeadsQuery = z.infer<typeof leadsQuery>;

export const leadFilter = leadsQuery.omit({ offset: true, limit: true, sortOrder: true, format: true });
export type LeadFilter = z.infer<typeof leadFilter>;

export const leadSummary = z
  .object({
    total: z.int(),
    byStatus: z.object({ NEW: z.int(), CONTACTED: z.int(), WON: z.int(), LOST: z.int() }),
    answered: z.int(),
    answeredShare: z.number().nullable().describe('From 0 to 1; null without leads'),
    medianResponseSeconds: z.int().nullable().describe('Of the answered leads'),
  })
  .meta({ id: 'LeadSummary' });
export type LeadSummary = z.infer<typeof leadSummary>;

export const leadPatch = ignoringReadOnly(
  z.strictObject({ status, assigneeID: id.nullable().describe('One of `GET /v1/leads/{id}/assignees`') }).partial(),
  leadDetails,
);
export type LeadPatch = z.infer<typeof leadPatch>;

export const newMessage = z.strictObject({ text: paragraph(10_000).min(1) });
