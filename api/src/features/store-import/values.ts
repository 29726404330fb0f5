import type { CalendarDate } from '../../platform/clock.ts';
import type { Point } from '../../platform/sphere.ts';
import type { StoreFields } from '../stores/tables.ts';

export const ADDRESS_PARTS = ['street', 'nr', 'zipcode', 'city', 'state', 'country'] as const;
export const TEXTS = [
  'name',
  ...ADDRESS_PARTS,
  'complement',
  'phone',
  'email',
  'homepage',
  'description',
  'image',
] as const;
/** The values that a store keeps just as they are. */
export const OWN_VALUES = [...TEXTS, 'hours', 'categories', 'services', 'visible'] as const;
export const RELATION_VALUES = ['tier', 'contractEnd'] as const;

/** Sorted ids. A product that has yet to be created has a negative one. */
export interface Goods {
  productIds: number[];
  classIds: number[];
}

/** All that a store list can say of a store. Lists are sorted, so that equal values compare as equal. */
export interface Values extends Pick<StoreFields, (typeof OWN_VALUES)[number]> {
  /** Coordinates that a person gave, never those of the geocoder. */
  pin: Point | null;
  products: Goods;
  /** Null if the store is its own partner. */
  partner: string | null;
  tier: string | null;
  contractEnd: CalendarDate | null;
}

export type Address = Partial<Pick<Values, (typeof ADDRESS_PARTS)[number]>>;

export function pick<Source extends object, Key extends keyof Source>(
  source: Source,
  keys: readonly Key[],
): Pick<Source, Key> {
  const picked = {} as Pick<Source, Key>;
  for (const key of keys) if (source[key] !== undefined) picked[key] = source[key];
  return picked;
}

/** IDs are compared without case or width. */
export const idKey = (id: string): string => id.normalize('NFKC').toUpperCase();
