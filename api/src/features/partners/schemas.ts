import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  id,
  idParams,
  ignoringReadOnly,
  instant,
  line,
  named,
  paragraph,
} from '../../http/fields.ts';
import { salutation } from '../../http/person-fields.ts';
import { CERTIFICATION_STATUSES } from './certification.ts';
import { companyAddress, companyFields } from './company-fields.ts';

const text = z.string().nullable();
const date = z.iso.date().nullable();

export const approval = z.enum(['PENDING', 'APPROVED', 'REJECTED']);
export const certificationState = z.enum(CERTIFICATION_STATUSES);

const address = z.object({
  street: text,
  nr: text,
  complement: text,
  zipcode: text,
  city: text,
  state: text,
  country: z.string(),
  lat: z.number().nullable(),
  lng: z.number().nullable(),
});

export const relation = z
  .object({
    brand: z.string().describe("The brand's slug"),
    active: z.boolean().describe('While false, the stores are not listed and the users cannot work for the brand'),
    erpnumber: text,
    erpusage: text.describe("The tier's code"),
    endOfContract: date,
    certifiedOn: date,
    certifiedUntil: date.describe('The last day of the certification'),
    certificationStatus: certificationState.describe('`EXPIRING` from the first reminder on'),
    recertificationRequestedAt: instant.nullable(),
    accountManager: z.object({ id, name: z.string(), email: z.string() }).nullable(),
    channels: z.array(named).describe('Only staff see them'),
  })
  .meta({ id: 'PartnerRelation', description: 'What a partner is to one brand.' });
export type RelationResource = z.infer<typeof relation>;

const company = z.object({
  id,
  orgunitID: id.describe('The same as `id`'),
  displayname: z.string(),
  company: text,
  address,
  phone: text,
  fax: text,
  email: text,
  homepage: text,
  logo: text,
  legalForm: text,
  managementBody: text,
  salestaxid: text,
  taxnumber: text,
  crnumber: text,
  crcity: text,
  gln: text,
  contact: z
    .object({
      salutation: salutation.optional(),
      title: text.optional(),
      firstname: z.string(),
      lastname: z.string(),
      email: text.optional(),
      phone: text.optional(),
    })
    .nullable(),
  approval,
  firstStore: z
    .object({ orgunitID: id, erpnumber: text, street: text, nr: text, zipcode: text, city: text })
    .nullable()
    .describe('Stands in for an address or ERP number that the company lacks, in searches and sort orders'),
  storeCount: z.int(),
  userCount: z.int(),
  lastLogin: instant.nullable().describe('The latest sign-in of any of its users'),
  termsAcceptedAt: instant.nullable().describe('When the company last confirmed its master data'),
  createdAt: instant,
  updatedAt: instant,
});
export type CompanyResource = z.infer<typeof company>;

export const partnerOfBrand = company
  .extend({
    relation,
    nextauditdate: calendarDate
      .nullable()
      .describe("The earliest of its stores'. Null too if the caller may not read audits."),
    distance: z.number().nullable().describe('In km from `near`'),
  })
  .meta({ id: 'PartnerOfBrand' });
export type PartnerOfBrand = z.infer<typeof partnerOfBrand>;

export const partner = company
  .extend({ relations: z.array(relation).describe("One for each of the caller's brands that it is related to") })
  .meta({ id: 'Partner' });
export type PartnerResource = z.infer<typeof partner>;

const relationFields = z
  .strictObject({
    active: z.boolean(),
    erpnumber: line(100).nullable(),
    erpusage: line(100).nullable().describe('A code from `/v1/utils/tiers`'),
    endOfContract: calendarDate.nullable(),
    certifiedOn: calendarDate.nullable(),
    certifiedUntil: calendarDate.nullable().describe('Without it, the end follows from `certifiedOn` and the tier'),
    accountManagerID: id.nullable().describe("A member of the brand's staff"),
  })
  .partial();
export type RelationPatch = z.infer<typeof relationFields>;

export const relationPatch = ignoringReadOnly(relationFields, relation);
export const newRelation = relationFields.extend({ brand: line(100).min(1) });
export const relationParams = idParams.extend({ brand: line(100).meta({ examples: ['default'] }) });

export const newPartner = z.strictObject({
  ...companyFields,
  ...brandQuery.shape,
  relation: relationFields.default({}),
});
export type NewPartnerForm = z.infer<typeof newPartner>;

export const partnerPatch = ignoringReadOnly(
  z
    .strictObject({
      ...companyFields,
      address: ignoringReadOnly(companyAddress, address),
      termsAccepted: z.boolean().describe("A company's own users must send true to change anything but the logo"),
    })
    .partial(),
  partner,
);
export type PartnerPatch = z.infer<typeof partnerPatch>;

export const confirmation = z.strictObject({ certifiedOn: calendarDate.optional().describe('Default: today') });
export const refusal = z.strictObject({ reason: paragraph(2000).min(1).describe('Mailed to the partner') });
