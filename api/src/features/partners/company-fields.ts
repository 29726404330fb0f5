import { isPossiblePhoneNumber, isSupportedCountry } from 'libphonenumber-js';
import { z } from 'zod';
import { country, email, line, uploadedImage } from '../../http/fields.ts';
import { personName, phone, salutation } from '../../http/person-fields.ts';
import type { Fault } from '../../platform/problem.ts';
import { isValidPostcode, normalizePostcode } from '../geocoding/postcode-format.ts';
import { webAddress } from '../stores/web-address.ts';
import { readVatNumber, VAT_FAULTS } from './vat-numbers.ts';

export const contactPerson = z.strictObject({
  salutation: salutation.optional(),
  title: line(50).nullish(),
  firstname: personName,
  lastname: personName,
  email: email.nullish(),
  phone: phone.nullish(),
});
export type ContactPerson = z.infer<typeof contactPerson>;

export const companyAddress = z.strictObject({
  street: line(200).nullish(),
  nr: line(30).nullish(),
  complement: line(200).nullish(),
  zipcode: line(20).nullish(),
  city: line(200).nullish(),
  state: line(100).nullish(),
  country,
});

/** A company as the API takes it. Check it with `companyFaults` too, and store it through `companyColumns`. */
export const companyFields = {
  displayname: line(200).min(1).describe('The name that the company trades under'),
  company: line(200).nullish().describe('The registered name'),
  address: companyAddress,
  phone: phone.nullish(),
  fax: phone.max(20).nullish(),
  email: email.nullish(),
  homepage: line(500).nullish(),
  logo: uploadedImage.nullish(),
  legalForm: line(100).nullish(),
  managementBody: line(200).nullish().describe('Who represents the company'),
  salestaxid: line(20).nullish().describe('The VAT number; in Australia, the ABN'),
  taxnumber: line(20).nullish(),
  crnumber: line(20).nullish().describe('The number in the commercial register'),
  crcity: line(20).nullish().describe('Where that register is kept'),
  gln: line(13).nullish().describe('The GS1 Global Location Number'),
  contact: contactPerson.nullish(),
};
export type Company = z.infer<z.ZodObject<typeof companyFields>>;

/** Some of a company's fields, with the country that decides their form. */
export type CompanyPatch = Partial<Company> & Pick<Company, 'address'>;

function isGln(text: string): boolean {
  const sum = [...text].reduce((total, digit, index) => total + Number(digit) * (index % 2 === 0 ? 1 : 3), 0);
  return /^\d{13}$/.test(text) && sum % 10 === 0;
}

/** The faults that a schema cannot see, most because they depend on the country. Pointers start at the company. */
export function companyFaults(company: CompanyPatch): Fault[] {
  const { country, zipcode } = company.address;
  const faults: Fault[] = [];
  const report = (pointer: string, code: string, detail: string): void => void faults.push({ pointer, code, detail });

  if (zipcode && !isValidPostcode(country, normalizePostcode(country, zipcode))) {
    report('/address/zipcode', 'invalid_postcode', 'Must be a postcode of this country');
  }
  const phones = { '/phone': company.phone, '/fax': company.fax, '/contact/phone': company.contact?.phone };
  for (const [pointer, number] of Object.entries(phones)) {
    if (number && isSupportedCountry(country) && !isPossiblePhoneNumber(number, country)) {
      report(pointer, 'invalid_phone', 'Must be a phone number');
    }
  }
  if (company.homepage && !webAddress(company.homepage)) report('/homepage', 'invalid_url', 'Must be a web address');
  if (company.gln && !isGln(company.gln)) report('/gln', 'invalid_gln', 'Must be 13 digits with a right check digit');
  const vat = company.salestaxid ? readVatNumber(country, company.salestaxid) : undefined;
  if (vat && 'fault' in vat) report('/salestaxid', vat.fault, VAT_FAULTS[vat.fault]);
  return faults;
}
