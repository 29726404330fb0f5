import { streetLine } from '../geocoding/labels.ts';

interface Address {
  street: string | null;
  nr: string | null;
  zipcode: string | null;
  city: string | null;
  country: string;
}

export function addressLine({ street, nr, zipcode, city, country }: Address): string {
  const town = [zipcode, city].filter(Boolean).join(' ');
  return [street && streetLine(country, street, nr ?? undefined), town].filter(Boolean).join(', ');
}
