import { changedFields } from '../../core/change-log.ts';
import { normalizePostcode } from '../geocoding/postcode-format.ts';
import { findState } from '../geocoding/states.ts';
import type { OpeningHours } from '../opening-hours/schemas.ts';
import type { StorePatch, StoreWithGoods } from './schemas.ts';
import type { StoreFields } from './tables.ts';
import { webAddress } from './web-address.ts';

export type Address = Partial<Pick<StoreFields, 'street' | 'nr' | 'complement' | 'zipcode' | 'city' | 'state'>> & {
  country: string;
};

function changedPart<Patch extends object>(before: object, patch: Patch): Partial<Patch> {
  return Object.fromEntries(changedFields(before, patch).map((name) => [name, Reflect.get(patch, name)])) as Patch;
}

/** What a patch really changes. A client may send back all that it has read, and a rough pin must not turn exact. */
export function realChanges(store: StoreWithGoods, { address, ...patch }: StorePatch): StorePatch {
  const changes = changedPart({ ...store, partnerID: store.partner.id }, patch);
  if (!address) return changes;
  const { lat, lng, ...parts } = address;
  const changedParts = changedPart(store.address, parts);
  const isSamePin = lat === store.address.lat && lng === store.address.lng;
  const hasNewParts = Object.keys(changedParts).length > 0;
  const statesPin =
    (lat !== undefined || lng !== undefined) && (!isSamePin || (hasNewParts && store.precision === 'exact'));
  if (!statesPin && !hasNewParts) return changes;
  return { ...changes, address: { ...changedParts, ...(statesPin && { lat, lng }) } };
}

/** An empty text is no text. */
const orNull = (text: string | null | undefined): string | null | undefined => (text === '' ? null : text);
const distinct = (items: string[] | undefined): string[] | undefined => items && [...new Set(items)];

export function tidyAddress({ street, nr, complement, zipcode, city, state, country }: Address): Address {
  return {
    street: street || null,
    nr: nr || null,
    complement: complement || null,
    zipcode: zipcode ? normalizePostcode(country, zipcode) : null,
    city: city || null,
    state: state ? (findState(country, state) ?? state) : null,
    country,
  };
}

/** The columns for all of a patch but its address. A field that it lacks is undefined. */
export function ownFieldsOf(changes: StorePatch, hours: OpeningHours): Partial<StoreFields> {
  const { openingtimes, closedDates, hoursNote } = changes;
  const newHours = {
    times: openingtimes ?? hours.times,
    closedDates: distinct(closedDates) ?? hours.closedDates,
    note: hoursNote === undefined ? hours.note : hoursNote || null,
  };
  return {
    name: changes.displayname,
    phone: orNull(changes.phone),
    fax: orNull(changes.fax),
    email: changes.email,
    type: changes.type,
    homepage: changes.homepage ? webAddress(changes.homepage) : orNull(changes.homepage),
    description: orNull(changes.description),
    image: orNull(changes.image),
    categories: distinct(changes.categories),
    services: distinct(changes.services),
    visible: changes.visible,
    hours: openingtimes || closedDates || hoursNote !== undefined ? newHours : undefined,
  };
}
