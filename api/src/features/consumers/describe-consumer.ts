import type { Consumer, Person, PostalAddress, ShownAddress } from './schemas.ts';
import type { ConsumerRow } from './tables.ts';

export function wholeAddress(address: PostalAddress): ShownAddress {
  const { street, nr, complement, zipcode, city, state, country } = address;
  return {
    street: street || null,
    nr: nr || null,
    complement: complement || null,
    zipcode: zipcode || null,
    city: city || null,
    state: state || null,
    country,
  };
}

export const wholePerson = (person: Person = {}): Consumer['person'] => ({
  salutation: person.salutation ?? 'EMPTY',
  title: person.title || null,
  firstname: person.firstname ?? null,
  lastname: person.lastname ?? null,
  birthdate: person.birthdate ?? null,
  email: person.email ?? null,
  phone: person.phone ?? null,
  phonework: person.phonework ?? null,
  phonemobile: person.phonemobile ?? null,
  phonemobilework: person.phonemobilework ?? null,
  fax: person.fax ?? null,
  address: person.address ? wholeAddress(person.address) : null,
});

export const consumerName = ({ company, person }: Pick<ConsumerRow, 'company' | 'person'>): string =>
  company ?? [person.firstname, person.lastname].filter(Boolean).join(' ');

export function describeConsumer(row: ConsumerRow): Consumer {
  const { id, type, person, company, homepage, taxnumber, salestaxid, gln, erpnumber, language, updatedAt } = row;
  return {
    ...{ consumerID: id, type, name: consumerName(row), person },
    ...{ company, homepage, taxnumber, salestaxid, gln, erpnumber, language },
    updatedAt: updatedAt.toISOString(),
  };
}

/** The name alone, for those who may not have a consumer's contact data. */
export function describeConsumerName({ id, type, company, person, updatedAt }: ConsumerRow): Consumer {
  return {
    consumerID: id,
    type,
    name: consumerName({ company, person }),
    person: wholePerson({ firstname: person.firstname, lastname: person.lastname }),
    company,
    ...{ homepage: null, taxnumber: null, salestaxid: null, gln: null, erpnumber: null, language: null },
    updatedAt: updatedAt.toISOString(),
  };
}
