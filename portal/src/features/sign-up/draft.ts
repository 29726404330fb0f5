import type { Body } from '../../api/types.ts';

export const emptyDraft = (country: string | null) => ({
  displayname: '',
  company: '',
  address: { country: country ?? '', street: '', nr: '', zipcode: '', city: '', state: '' },
  phone: '',
  homepage: '',
  salestaxid: '',
  contact: { firstname: '', lastname: '', email: '', phone: '' },
  email: '',
  legalForm: '',
  managementBody: '',
  taxnumber: '',
  crnumber: '',
  crcity: '',
  message: '',
  termsAccepted: false,
  privacyAccepted: false,
});
export type Draft = ReturnType<typeof emptyDraft>;

export const STEPS = ['company', 'contact', 'additional', 'review'] as const;
export type Step = (typeof STEPS)[number];

const FIELDS: Record<Step, (keyof Draft)[]> = {
  company: ['displayname', 'company', 'address', 'phone', 'homepage', 'salestaxid'],
  contact: ['contact'],
  additional: ['legalForm', 'managementBody', 'crnumber', 'crcity', 'taxnumber', 'email', 'message'],
  review: ['termsAccepted', 'privacyAccepted'],
};

/** The first step that has one of these fields, such as `address.zipcode`. */
export const firstStepWith = (fields: string[]): Step | undefined =>
  STEPS.find((step) => FIELDS[step].some((own) => fields.some((field) => field.split('.')[0] === own)));

const withoutBlanks = (values: object): object =>
  Object.fromEntries(
    Object.entries(values)
      .filter(([, value]) => `${value}`.trim() !== '')
      .map(([name, value]) => [name, typeof value === 'object' ? withoutBlanks(value) : value]),
  );

/** What was entered up to a step. Later steps may hold faults, which the user cannot see from there. */
export function enteredUpTo(step: Step, draft: Draft): Omit<Body<'post', '/v1/sign-ups'>, 'captcha'> {
  const fields = STEPS.slice(0, STEPS.indexOf(step) + 1).flatMap((earlier) => FIELDS[earlier]);
  const entered = Object.fromEntries(fields.map((field) => [field, draft[field]]));
  return withoutBlanks(entered) as ReturnType<typeof enteredUpTo>;
}

export const vatLabel = (country: string): string => (country === 'AU' ? 'abn' : 'salestaxid');
