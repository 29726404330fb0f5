import type { Body, Schemas } from '../../api/types.ts';
import { orNull } from '../../components/form/use-api-form.ts';

export type Consumer = Schemas['Consumer'];
export type ConsumerForm = NonNullable<Body<'put', '/v1/consumers/{id}'>>;
export type Address = NonNullable<Consumer['person']['address']>;

type Filled<Name extends string> = Record<Name, string>;

/** An input needs a text where the API has null. */
export const filled = <Name extends string>(
  source: Partial<Record<NoInfer<Name>, string | null>> | null | undefined,
  names: Name[],
): Filled<Name> => Object.fromEntries(names.map((name) => [name, source?.[name] ?? ''])) as Filled<Name>;

export const emptied = <Name extends string>(values: Record<Name, string | null>): Record<Name, string | null> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, orNull(value)])) as Record<
    Name,
    string | null
  >;

export type AddressValues = Filled<keyof Address>;

export const addressValues = (address: Address | null | undefined, country = ''): AddressValues => ({
  ...filled(address, ['street', 'nr', 'complement', 'zipcode', 'city', 'state']),
  country: address?.country ?? country,
});

export const addressBody = (address: AddressValues): Address => ({ ...emptied(address), country: address.country });

/** `country` is proposed if the consumer has no address. */
export function consumerValues(consumer: Consumer | null, country: string | undefined) {
  const person = consumer?.person;
  return {
    type: consumer?.type ?? 'PRIVATE',
    language: consumer?.language ?? null,
    ...filled(consumer, ['company', 'homepage', 'taxnumber', 'salestaxid', 'gln', 'erpnumber']),
    person: {
      salutation: person?.salutation ?? 'EMPTY',
      ...filled(person, ['title', 'firstname', 'lastname', 'birthdate', 'email']),
      ...filled(person, ['phone', 'phonework', 'phonemobile', 'phonemobilework', 'fax']),
      address: addressValues(person?.address, country),
    },
  };
}
export type ConsumerValues = ReturnType<typeof consumerValues>;

export function consumerBody({
  type,
  person: { salutation, address, ...person },
  ...others
}: ConsumerValues): ConsumerForm {
  const hasAddress = Object.values(address).some(Boolean);
  return {
    ...emptied(others),
    type,
    company: type === 'BUSINESS' ? orNull(others.company) : null,
    person: { ...emptied(person), salutation, address: hasAddress ? addressBody(address) : null },
  };
}
