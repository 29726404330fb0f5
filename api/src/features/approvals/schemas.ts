import { z } from 'zod';
import { brandQuery, commaList, country, id, instant, line, named, paragraph } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { ACCESS_RESULTS, KINDS } from './tables.ts';

const text = z.string().nullable();
const kind = z.enum(KINDS);
const status = z.enum(['PENDING', 'APPROVED', 'REJECTED']);

export const approval = z
  .object({
    orgunitID: id,
    kind: kind.describe('A company that signed up, or a store that registered itself'),
    brand: z.string(),
    displayname: z.string(),
    city: text,
    country: z.string(),
    contact: z.object({
      firstname: z.string(),
      lastname: z.string(),
      email: z.string(),
      emailVerified: z.boolean().describe("A sign-up's address was proven with a code; a store's was not"),
      phone: text,
      language: z.string(),
    }),
    message: text,
    hasPin: z.boolean().nullable().describe('For a store. Without a pin it is not listed.'),
    submittedAt: instant.describe('Also when the texts under `accepted` were accepted'),
    accepted: z.object({ privacyUrl: text, termsUrl: text, termsVersion: z.int().nullable() }),
    status,
    decidedAt: instant.nullable(),
    decidedBy: named.nullable(),
    reason: text.describe('Why it was rejected'),
    mergedInto: id.nullable(),
    access: z
      .enum(ACCESS_RESULTS)
      .nullable()
      .describe(
        "Whether the contact was made the company's administrator. `ADDRESS_IN_USE`: they have an account elsewhere.",
      ),
  })
  .meta({ id: 'Approval' });
export type ApprovalResource = z.infer<typeof approval>;

export const orgunit = z
  .object({
    orgunitID: id,
    kind,
    displayname: z.string(),
    address: z.object({
      street: text,
      nr: text,
      zipcode: text,
      city: text,
      country: z.string(),
      lat: z.number().nullable(),
      lng: z.number().nullable(),
    }),
    email: text,
    phone: text,
    homepage: text,
    description: text,
    erpnumber: text,
    leadCount: z.int(),
    partner: z.object({
      id,
      displayname: z.string(),
      company: text,
      legalForm: text,
      managementBody: text,
      salestaxid: text,
      taxnumber: text,
      crnumber: text,
      crcity: text,
      tier: text,
      active: z.boolean().describe('Whether its relation with the brand is current'),
      storeCount: z.int(),
      userCount: z.int(),
    }),
  })
  .meta({ id: 'Orgunit', description: 'A store or a partner, in one shape for comparing them.' });
export type Orgunit = z.infer<typeof orgunit>;

export const approvalDetails = approval
  .extend({ orgunit: orgunit.nullable().describe('The record as it is now; after a merge, the one that was kept') })
  .meta({ id: 'ApprovalDetails' });
export type ApprovalDetails = z.infer<typeof approvalDetails>;

export const REASONS = ['VAT_ID', 'EMAIL', 'PHONE', 'ADDRESS', 'NAME', 'DOMAIN'] as const;
export type Reason = (typeof REASONS)[number];

export const match = orgunit
  .extend({
    reasons: z.array(z.enum(REASONS)).describe('What is the same. `NAME` is a similar name nearby.'),
    distance: z.number().nullable().describe('In km, if both have a pin'),
  })
  .meta({ id: 'ApprovalMatch' });
export type Match = z.infer<typeof match>;

export const approvalsQuery = listQuery(['SUBMITTED', 'NAME', 'CITY', 'DECIDED'], 'SUBMITTED_ASC').extend({
  brand: brandQuery.shape.brand.describe("Default: all of the caller's brands"),
  status: commaList(status).optional(),
  kind: kind.optional(),
  country: country.optional(),
});
export type ApprovalsQuery = z.infer<typeof approvalsQuery>;

export const approveBody = z.strictObject({
  tier: line(100).nullish().describe("A tier's code. Needs `partners.manage`. Default: the company keeps its tier."),
  mergeInto: id.nullish().describe('An approved store or partner of the brand, which is kept'),
  giveAccess: z
    .boolean()
    .optional()
    .describe(
      "Make the contact the company's administrator. Default: true, but a merge into a company that has users must state it.",
    ),
});
export type ApproveBody = z.infer<typeof approveBody>;

export const rejectBody = z.strictObject({ reason: paragraph(2000).min(1).describe('Mailed to the contact') });
