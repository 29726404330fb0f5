import type { StoreRow } from '../stores/lock-stores.ts';
import type { StoreFields } from '../stores/tables.ts';

const TEXTS = ['phone', 'fax', 'email', 'homepage', 'description', 'image'] as const;
const AREA = ['zipcode', 'city', 'state'] as const;

const hasHours = ({ hours }: StoreRow): boolean =>
  hours.times.length > 0 || hours.closedDates.length > 0 || hours.note !== null;

const agree = (a: string | null, b: string | null): boolean => !a || !b || a.toLowerCase() === b.toLowerCase();

function filledFrom(kept: StoreRow, other: StoreRow): StoreRow {
  const store = {
    ...kept,
    type: kept.type ?? other.type,
    hours: hasHours(kept) ? kept.hours : other.hours,
    categories: [...new Set([...kept.categories, ...other.categories])],
    services: [...new Set([...kept.services, ...other.services])],
  };
  for (const field of TEXTS) store[field] ??= other[field];

  // Halves of two different addresses make no address.
  const isSameArea = agree(kept.zipcode, other.zipcode) && (kept.zipcode !== null || agree(kept.city, other.city));
  if (kept.country !== other.country || !isSameArea) return store;
  for (const field of AREA) store[field] ??= other[field];
  if (agree(kept.street, other.street)) {
    for (const field of ['street', 'nr', 'complement'] as const) store[field] ??= other[field];
  }
  const hasBetterPin = kept.precision === null || (kept.precision !== 'exact' && other.precision === 'exact');
  const { lat, lng, precision, timeZone } = other;
  return hasBetterPin && precision ? { ...store, lat, lng, precision, timeZone } : store;
}

/** The kept store with what it lacks taken from the first of the others that has it. */
export function withGainedFields(kept: StoreRow, others: StoreRow[]): StoreFields {
  const {
    id: _id,
    searchText: _text,
    createdAt: _created,
    updatedAt: _updated,
    ...fields
  } = others.reduce(filledFrom, kept);
  return fields;
}
