import type { Body } from '../../api/types.ts';
import { orNull } from '../../components/form/use-api-form.ts';
import { changedValues, type Partner } from './partner.ts';

export const LEGAL_FIELDS = [
  'legalForm',
  'managementBody',
  'salestaxid',
  'taxnumber',
  'crnumber',
  'crcity',
  'gln',
] as const;
const TEXT_FIELDS = ['company', 'phone', 'fax', 'email', 'homepage', ...LEGAL_FIELDS] as const;
const ADDRESS_PARTS = ['country', 'street', 'nr', 'complement', 'zipcode', 'city', 'state'] as const;
const CONTACT_PARTS = ['title', 'firstname', 'lastname', 'email', 'phone'] as const;

type Texts<Fields extends readonly string[]> = Record<Fields[number], string>;
type Patch = Body<'patch', '/v1/partners/{id}'>;

export interface CompanyValues extends Texts<typeof TEXT_FIELDS> {
  displayname: string;
  logo: string | null;
  address: Texts<typeof ADDRESS_PARTS>;
  contact: Texts<typeof CONTACT_PARTS> & { salutation: 'EMPTY' | 'MR' | 'MS' };
  termsAccepted: boolean;
}

const textsOf = <Field extends string>(
  record: Partial<Record<NoInfer<Field>, string | null>> | null,
  fields: readonly Field[],
): Record<Field, string> =>
  Object.fromEntries(fields.map((field) => [field, record?.[field] ?? ''])) as Record<Field, string>;

export const valuesOf = (partner: Partner): CompanyValues => ({
  displayname: partner.displayname,
  logo: partner.logo,
  ...textsOf(partner, TEXT_FIELDS),
  address: textsOf(partner.address, ADDRESS_PARTS),
  contact: { ...textsOf(partner.contact, CONTACT_PARTS), salutation: partner.contact?.salutation ?? 'EMPTY' },
  termsAccepted: false,
});

function contactOf(contact: CompanyValues['contact']): Patch['contact'] {
  if (CONTACT_PARTS.every((part) => contact[part].trim() === '')) return null;
  return { ...contact, title: orNull(contact.title), email: orNull(contact.email), phone: orNull(contact.phone) };
}

export function patchOf(before: CompanyValues, after: CompanyValues): Patch {
  const { contact, ...changes } = changedValues(before, after);
  const emptied = TEXT_FIELDS.filter((field) => changes[field]?.trim() === '').map((field) => [field, null]);
  return { ...changes, ...Object.fromEntries(emptied), contact: contact && contactOf(contact) };
}
