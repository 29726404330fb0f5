import type { Platform } from '../../platform/platform.ts';
import { locate } from '../geocoding/locate.ts';
import type { Company } from './company-fields.ts';
import type { CompanyColumns } from './tables.ts';

type Position = Pick<CompanyColumns, 'lat' | 'lng'>;

export const PLACING_PARTS = ['street', 'nr', 'zipcode', 'city', 'state', 'country'] as const;

/** An address that is unknown or ambiguous has no position. A street may need an outside service. */
export async function positionOf(platform: Platform, address: Company['address']): Promise<Position> {
  const parts = Object.fromEntries(PLACING_PARTS.flatMap((part) => (address[part] ? [[part, address[part]]] : [])));
  const found =
    parts.zipcode || parts.city ? await locate(platform, { ...parts, country: address.country }) : undefined;
  const place = found?.places.length === 1 ? found.places[0] : undefined;
  return { lat: place?.latitude ?? null, lng: place?.longitude ?? null };
}
