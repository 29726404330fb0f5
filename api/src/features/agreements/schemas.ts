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
import { audience, audienceInput } from '../audiences/audience.ts';

const standing = z
  .enum(['PENDING', 'CONFIRMED', 'ENDED'])
  .describe('ENDED: it was once confirmed, and is now archived or no longer assigned');

export const agreementSummary = z
  .object({
    id,
    title: z.string(),
    archived: z.boolean(),
    version: z.int().nullable().describe('The number of the latest published version'),
    publishedAt: instant.nullable(),
    pending: z.int().describe('Assigned partners within reach that have yet to confirm that version'),
    confirmed: z.int(),
  })
  .meta({ id: 'AgreementSummary' });
export type AgreementSummary = z.infer<typeof agreementSummary>;

const agreementVersion = z
  .object({
    id,
    number: z.int(),
    text: z.string(),
    publishedAt: instant.nullable().describe('Null for the draft'),
    files: z.array(attachment),
  })
  .meta({ id: 'AgreementVersion' });

export const agreement = agreementSummary
  .extend({
    audience: audience.nullable().describe('Only for those who manage agreements'),
    partners: z.array(named).describe("The names of the audience's `partnerIDs`"),
    versions: z.array(agreementVersion).describe('The newest first'),
  })
  .meta({ id: 'Agreement' });
export type Agreement = z.infer<typeof agreement>;

export const agreementsQuery = listQuery(['TITLE', 'PUBLISHED', 'ID'], 'TITLE_ASC').extend({
  ...brandQuery.shape,
  archived: flag.optional(),
});
export type AgreementsQuery = z.infer<typeof agreementsQuery>;

const title = line(200).min(1);
export const versionText = z.strictObject({ text: paragraph(200_000).min(1) });
export const newAgreement = versionText.extend({ title, audience: audienceInput.optional() });
export type NewAgreement = z.infer<typeof newAgreement>;
export const agreementPatch = ignoringReadOnly(
  z.strictObject({ title, audience: audienceInput, archived: z.boolean() }).partial(),
  agreement,
);
export type AgreementPatch = z.infer<typeof agreementPatch>;

export const partnerAgreement = z
  .object({
    agreement: z.object({ id, title: z.string() }),
    partner: named,
    status: standing,
    version: z.int().describe('The one to confirm or, once it has ended, the last that was confirmed'),
    confirmedVersion: z.int().nullable().describe('The latest that the partner confirmed'),
    confirmedAt: instant.nullable(),
    confirmedBy: z.string().nullable(),
  })
  .meta({ id: 'PartnerAgreement' });
export type PartnerAgreement = z.infer<typeof partnerAgreement>;

const narrowing = { ...brandQuery.shape, agreementID: numeric(id).optional(), partnerID: numeric(id).optional() };
const ofAllBrands = "A brand's slug. Default: all of the caller's brands.";

export const partnerAgreementsQuery = listQuery(['STATUS', 'TITLE', 'PARTNER', 'CONFIRMED'], 'STATUS_DESC').extend({
  ...narrowing,
  brand: narrowing.brand.describe(ofAllBrands),
  status: commaList(standing).optional(),
});
export type PartnerAgreementsQuery = z.infer<typeof partnerAgreementsQuery>;

export const confirmation = partnerAgreement
  .pick({ agreement: true, partner: true })
  .extend({ id, version: z.int(), confirmedAt: instant, confirmedBy: z.string(), userID: id })
  .meta({ id: 'AgreementConfirmation' });
export type Confirmation = z.infer<typeof confirmation>;

export const confirmationsQuery = listQuery(['CONFIRMED', 'PARTNER'], 'CONFIRMED_DESC').extend({
  ...narrowing,
  brand: narrowing.brand.describe(ofAllBrands),
});
export type ConfirmationsQuery = z.infer<typeof confirmationsQuery>;
