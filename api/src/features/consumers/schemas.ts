import { z } from 'zod';
import {
  calendarDate,
  country,
  email,
  id,
  ignoringReadOnly,
  instant,
  instantWithOffset,
  language,
  line,
  numeric,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { personName, phone, SALUTATIONS, salutation } from '../../http/person-fields.ts';
import { utcDate } from '../../platform/clock.ts';
import { isValidPostcode, normalizePostcode } from '../geocoding/postcode-format.ts';
import { readVatNumber, VAT_FAULTS } from '../partners/vat-numbers.ts';

const CONSUMER_TYPES = ['PRIVATE', 'BUSINESS'] as const;

export const postalAddress = z
  .strictObject({
    street: line(200).nullish(),
    nr: line(30).nullish(),
    complement: line(200).nullish(),
    zipcode: line(20).nullish(),
    city: line(200).nullish(),
    state: line(100).nullish(),
    country,
  })
  .overwrite((address) => ({
    ...address,
    zipcode: address.zipcode && normalizePostcode(address.country, address.zipcode),
  }))
  .refine(({ country, zipcode }) => !zipcode || isValidPostcode(country, zipcode), {
    error: 'Must be a postcode of this country',
    path: ['zipcode'],
    params: { code: 'invalid_postcode' },
  });
export type PostalAddress = z.infer<typeof postalAddress>;

const person = z.strictObject({
  salutation: salutation.optional(),
  title: line(50).nullish(),
  firstname: personName.nullish(),
  lastname: personName.nullish(),
  birthdate: calendarDate
    .refine((day) => day <= utcDate(new Date()), {
      error: 'Must not be in the future',
      params: { code: 'date_in_future' },
    })
    .nullish(),
  email: email.nullish(),
  phone: phone.nullish(),
  phonework: phone.nullish(),
  phonemobile: phone.nullish(),
  phonemobilework: phone.nullish(),
  fax: phone.max(20).nullish(),
  address: postalAddress.nullish(),
});
export type Person = z.infer<typeof person>;

const fields = z.strictObject({
  type: z.enum(CONSUMER_TYPES).optional().describe('Default: `BUSINESS` if there is a company'),
  person: person.optional(),
  company: line(200).nullish().describe('For a business only'),
  homepage: line(500).nullish(),
  taxnumber: line(20).nullish(),
  salestaxid: line(20).nullish().describe('The VAT number, checked by the country of the address'),
  gln: line(13).nullish(),
  erpnumber: line(50).nullish().describe("The partner's own customer number"),
  language: language.nullish().describe('Of documents and mail. Default: by the country.'),
});
export type ConsumerForm = z.infer<typeof fields>;

export const typeOf = (form: ConsumerForm): (typeof CONSUMER_TYPES)[number] =>
  form.type ?? (form.company ? 'BUSINESS' : 'PRIVATE');

function checkDetails(form: ConsumerForm, context: z.RefinementCtx): void {
  const report = (path: string[], code: string, message: string): void =>
    context.addIssue({ code: 'custom', path, message, params: { code } });
  const country = form.person?.address?.country;
  const vat = country && form.salestaxid ? readVatNumber(country, form.salestaxid) : undefined;
  if (vat && 'fault' in vat) report(['salestaxid'], vat.fault, VAT_FAULTS[vat.fault]);
  if (typeOf(form) === 'BUSINESS') {
    if (!form.company) report(['company'], 'required', 'This field is required');
    return;
  }
  if (form.company) report(['company'], 'company_of_private_consumer', 'Only a business has a company');
  if (!form.person?.lastname) report(['person', 'lastname'], 'required', 'This field is required');
}

const text = z.string().nullable();

export const shownAddress = z.object({
  street: text,
  nr: text,
  complement: text,
  zipcode: text,
  city: text,
  state: text,
  country: z.string(),
});

export type ShownAddress = z.infer<typeof shownAddress>;

export const consumer = z
  .object({
    consumerID: id,
    type: z.enum(CONSUMER_TYPES),
    name: z.string().describe("The company, or else the person's whole name"),
    person: z.object({
      salutation: z.enum(SALUTATIONS),
      title: text,
      firstname: text,
      lastname: text,
      birthdate: calendarDate.nullable(),
      email: text,
      phone: text,
      phonework: text,
      phonemobile: text,
      phonemobilework: text,
      fax: text,
      address: shownAddress.nullable(),
    }),
    company: text,
    homepage: text,
    taxnumber: text,
    salestaxid: text,
    gln: text,
    erpnumber: text,
    language: text,
    updatedAt: instant,
  })
  .meta({ id: 'Consumer' });
export type Consumer = z.infer<typeof consumer>;

export const consumerForm = ignoringReadOnly(fields.superRefine(checkDetails), consumer);

export const isReferenceOnly = ({ consumerID: _, ...form }: ConsumerInput): boolean => Object.keys(form).length === 0;

const referenceOrForm = fields.extend({ consumerID: id.optional() }).superRefine((input, context) => {
  if (!input.consumerID || !isReferenceOnly(input)) checkDetails(input, context);
});
export type ConsumerInput = ConsumerForm & { consumerID?: number };

/** A consumer within another record. */
export const consumerInput = ignoringReadOnly(referenceOrForm, consumer).describe(
  'A new consumer; or `consumerID` alone for a known one; or both, to replace its details',
);

export const consumersQuery = listQuery(['NAME', 'UPDATED', 'ID'], 'NAME_ASC').extend({
  partnerID: numeric(id).optional(),
  lastname: line(100).optional(),
  email: line(100).optional(),
  updatedSince: instantWithOffset.optional(),
});
export type ConsumersQuery = z.infer<typeof consumersQuery>;
