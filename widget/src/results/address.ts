import type { ListedStore } from '../api.ts';

const NUMBER_FIRST = /US|GB|CA|AU|NZ|IE|FR|LU|ZA|IN|SG/;
const POSTCODE_LAST = /US|GB|CA|AU|NZ|IE|ZA|IN|SG/;
const WITH_STATE = /US|CA|AU/;

const join = (parts: unknown[], separator = ' '): string => parts.filter(Boolean).join(separator);

/** One line, in the order of the store's country. */
export function formatAddress({
  street,
  nr,
  complement,
  zipcode,
  city,
  state,
  country,
}: ListedStore['address']): string {
  const road = street && join(NUMBER_FIRST.test(country) ? [nr, street] : [street, nr]);
  const town = join(POSTCODE_LAST.test(country) ? [city, WITH_STATE.test(country) && state, zipcode] : [zipcode, city]);
  return country === 'JP' ? join([town, road, complement]) : join([road, complement, town], ', ');
}
