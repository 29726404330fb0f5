import { z } from 'zod';
import {
  brandQuery,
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
import { SUPPORT_STATUSES } from './tables.ts';

const status = z.enum(SUPPORT_STATUSES).describe('`OPEN` waits for the brand, and `ANSWERED` for the one who asked');
const text = paragraph(5000).min(1);
const name = z.string().nullable().describe('Null once the user is removed');
const message = z.object({ id, author: name, text: z.string(), createdAt: instant });

export const supportTicket = z
  .object({
    id,
    subject: z.string(),
    question: z.string(),
    status,
    author: z.object({ id, name, email: z.string().nullable() }),
    partner: named.nullable().describe("The author's company"),
    assignee: z.object({ id, name }).nullable().describe('Null for those who do not answer tickets'),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'SupportTicket' });
export type SupportTicket = z.infer<typeof supportTicket>;

export const supportTicketDetails = supportTicket
  .extend({
    replies: z.array(message.extend({ fromBrand: z.boolean() })).describe('Oldest first'),
    notes: z.array(message).describe('Oldest first. Empty for those who do not answer tickets.'),
    files: z.array(attachment),
  })
  .meta({ id: 'SupportTicketDetails' });
export type SupportTicketDetails = z.infer<typeof supportTicketDetails>;

export const newSupportTicket = z.strictObject({
  brand: brandQuery.shape.brand,
  subject: line(200).min(1),
  question: text,
  copyToMe: z.boolean().optional().describe("Mails a copy to the caller's own address"),
});
export type NewSupportTicket = z.infer<typeof newSupportTicket>;

export const newReply = z.strictObject({ text });

export const ticketPatch = ignoringReadOnly(
  z.strictObject({ status: z.enum(['OPEN', 'CLOSED']), assigneeID: id.nullable() }).partial(),
  supportTicketDetails,
);

export const supportTicketsQuery = listQuery(['UPDATED', 'STATUS', 'ID'], 'UPDATED_DESC').extend({
  ...brandQuery.shape,
  status: commaList(status).optional(),
  assigneeID: numeric(id).optional(),
  assigned: flag.optional(),
});
export type SupportTicketsQuery = z.infer<typeof supportTicketsQuery>;
