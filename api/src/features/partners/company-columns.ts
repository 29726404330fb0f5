import { normalizePostcode } from '../geocoding/postcode-format.ts';
import { webAddress } from '../stores/web-address.ts';
import type { CompanyPatch } from './company-fields.ts';
import type { CompanyColumns } from './tables.ts';
import { readVatNumber } from './vat-numbers.ts';

/** The columns for the given fields of a faultless company, each in the spelling that is stored. An empty text is null. */
export function companyColumns(company: CompanyPatch): Partial<CompanyColumns> {
  const { address, homepage, salestaxid } = company;
  const vat = salestaxid ? readVatNumber(address.country, salestaxid) : undefined;
  const columns: Partial<CompanyColumns> = {
    name: company.displayname,
    legalName: company.company,
    ...address,
    zipcode: address.zipcode && normalizePostcode(address.country, address.zipcode),
    phone: company.phone,
    fax: company.fax,
    email: company.email,
    homepage: homepage && webAddress(homepage),
    logo: company.logo,
    legalForm: company.legalForm,
    managementBody: company.managementBody,
    salestaxid: vat && 'number' in vat ? vat.number : salestaxid,
    taxnumber: company.taxnumber,
    crnumber: company.crnumber,
    crcity: company.crcity,
    gln: company.gln,
    contact: company.contact,
  };
  const given = Object.entries(columns).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, value === '' ? null : value]));
}
