// Where a store's page is, and where its links lead.
import type { Brand } from '../../core/brands.ts';
import { postcodeLabel, streetLine } from '../geocoding/labels.ts';
import type { ListedStore } from '../search/schemas.ts';

const LONGEST_NAME = 60;

/** `Müller & Söhne` gives `muller-sohne`. Other scripts stay as they are. */
function slugOf(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC')
    .toLowerCase();
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['store'];
  return [...words.join('-')].slice(0, LONGEST_NAME).join('').replace(/-$/, '');
}

/** The brand is always named, so an address keeps its meaning when the store gains another. */
export function pagePath(storeId: number, name: string, brand: Pick<Brand, 'slug'>, language?: string): string {
  const query = new URLSearchParams({ brand: brand.slug, ...(language && { language }) });
  return `/dealers/${storeId}/${encodeURIComponent(slugOf(name))}?${query}`;
}

export function addressLines({
  street,
  nr,
  complement,
  zipcode,
  city,
  state,
  country,
}: ListedStore['address']): string[] {
  const road = street && streetLine(country, street, nr ?? '');
  const town = zipcode ? postcodeLabel(country, zipcode, city, state) : city;
  return (country === 'JP' ? [town, road, complement] : [road, complement, town]).flatMap((line) => line || []);
}

/** The address wins, since a pin may be rough. */
export function directionsUrl({ address }: ListedStore): string {
  const isComplete = address.street && (address.city || address.zipcode);
  const parts = isComplete
    ? [...addressLines({ ...address, complement: null }), address.country]
    : [address.lat, address.lng];
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination: parts.join(', ') })}`;
}

/** `+49 (0)30 123` is dialled without the bracketed zero. */
export const phoneUrl = (phone: string): string => `tel:${phone.replace(/^(\+.*)\(0\)/, '$1').replace(/[^\d+]/g, '')}`;

export const mailUrl = (email: string): string => `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

/** Only web addresses become links. */
export function webUrl(text: string | null, base?: string): URL | undefined {
  const url = text && URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}
