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
  paragraph,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { attachment } from '../attachments/attachments.ts';
import { CLAIM_STATUSES, NEEDING_TEXT } from './statuses.ts';
import { CLAIM_KINDS } from './tables.ts';

const status = z.enum(CLAIM_STATUSES);
const kind = z.enum(CLAIM_KINDS);
const text = paragraph(5000).min(1);

export const claim = z
  .object({
    id,
    kind,
    status,
    project: named,
    installer: named,
    certificateID: id.describe('The certificate that was valid when the claim was made'),
    serials: z.array(z.string()),
    description: z.string(),
    noticedOn: calendarDate.nullable(),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'Claim' });
export type Claim = z.infer<typeof claim>;

const claimMessage = z
  .object({
    id,
    author: z.string().nullable(),
    fromBrand: z.boolean(),
    internal: z.boolean().describe('Only staff see it'),
    status: status.nullable().describe('If it moved the claim'),
    text: z.string().nullable(),
    createdAt: instant,
  })
  .meta({ id: 'ClaimMessage' });

export const claimDetails = claim
  .extend({
    messages: z.array(claimMessage).describe('Oldest first'),
    files: z.array(attachment),
    nextStatuses: z.array(status).describe('Where a reviewer can move it'),
  })
  .meta({ id: 'ClaimDetails' });
export type ClaimDetails = z.infer<typeof claimDetails>;

export const newClaim = z.strictObject({
  projectID: id,
  kind,
  serials: z.array(line(100).min(1)).max(5000).default([]).describe('Of the project. None, if they are not known.'),
  description: text,
  noticedOn: calendarDate.nullish(),
});
export type NewClaim = z.infer<typeof newClaim>;

export const newMessage = z.strictObject({ text });

export const review = z
  .strictObject({
    status: status.optional(),
    text: text.optional().describe('Needed to ask for information, and to reject'),
    internal: z.boolean().optional().describe('A note for staff, without a status'),
  })
  .refine((body) => body.text ?? (body.status && !NEEDING_TEXT.includes(body.status)), {
    error: 'This field is required',
    path: ['text'],
    params: { code: 'required' },
  })
  .refine((body) => !(body.internal && body.status), { error: 'A note changes no status', path: ['status'] });
export type Review = z.infer<typeof review>;

export const claimsQuery = listQuery(['CREATED', 'UPDATED', 'STATUS', 'ID'], 'UPDATED_DESC').extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's."),
  status: commaList(status).optional(),
  kind: commaList(kind).optional(),
  projectID: numeric(id).optional(),
  installerID: numeric(id).optional(),
  updatedSince: instantWithOffset.optional(),
});
export type ClaimsQuery = z.infer<typeof claimsQuery>;
