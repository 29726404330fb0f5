import { z } from 'zod';
import { brandQuery, calendarDate, commaList, country, id, instant, named, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { CERTIFICATE_STATUSES, REASONS, RECIPIENTS } from './tables.ts';

const cover = z.object({
  years: z.int(),
  until: calendarDate.nullable().describe('The last day that is covered; null for 0 years'),
});

const warrantyTerms = z
  .object({
    family: z.string().nullable().describe('Null for products without one'),
    product: cover,
    power: cover,
    labour: cover,
  })
  .meta({ id: 'WarrantyTerms' });
export type WarrantyTerms = z.infer<typeof warrantyTerms>;

export const certificate = z
  .object({
    id,
    number: z.string(),
    version: z.int(),
    status: z.enum(CERTIFICATE_STATUSES),
    reasons: z.array(z.enum(REASONS)).describe('Why this version follows the one before'),
    project: z.object({ id, name: z.string(), externalID: z.string().nullable() }),
    owner: z.string().nullable().describe('Only while it is valid'),
    city: z.string().nullable().describe('Only while it is valid'),
    country: z.string(),
    language: z.string(),
    installer: named,
    certified: z.boolean().describe('Whether the installer was certified on the installation date'),
    installationDate: calendarDate,
    panelCount: z.int(),
    size: z.number().describe('Of the panels, in kWp'),
    terms: z.array(warrantyTerms),
    verifyUrl: z.string().describe('The public page that the QR code opens'),
    issuedAt: instant,
    endedAt: instant.nullable(),
  })
  .meta({ id: 'Certificate' });
export type Certificate = z.infer<typeof certificate>;

const mailing = z.object({
  recipient: z.enum(RECIPIENTS),
  status: z.enum(['WAITING', 'SENT', 'REFUSED']).describe('`REFUSED`: the mail server does not know the address'),
  createdAt: instant,
  sentAt: instant.nullable(),
});

export const certificateDetails = certificate
  .extend({ mailings: z.array(mailing).describe('Newest first') })
  .meta({ id: 'CertificateDetails' });
export type CertificateDetails = z.infer<typeof certificateDetails>;

const paged = listQuery(['ISSUED', 'OWNER', 'INSTALLED', 'SIZE', 'ID'], 'ISSUED_DESC');

export const certificateFilter = z.object({
  q: paged.shape.q,
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's."),
  projectID: commaList(numeric(id)).optional(),
  installerID: numeric(id).optional(),
  country: country.optional(),
  from: calendarDate.optional().describe('Issued on this day or later, in UTC'),
  to: calendarDate.optional().describe('Issued on this day or earlier, in UTC'),
});

export const certificatesQuery = paged.extend({
  ...certificateFilter.shape,
  status: commaList(z.enum(CERTIFICATE_STATUSES)).optional().describe('Default: `VALID`'),
});
export type CertificatesQuery = z.infer<typeof certificatesQuery>;
export type CertificateFilter = z.infer<typeof certificateFilter> & Pick<CertificatesQuery, 'status'>;

export const sendRequest = z.strictObject({ recipients: z.array(z.enum(RECIPIENTS)).min(1).max(RECIPIENTS.length) });
