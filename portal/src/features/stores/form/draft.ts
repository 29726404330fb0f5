import type { Body, Schemas } from '../../../api/types.ts';
import { orNull } from '../../../components/form/use-api-form.ts';
import type { Position } from '../../../components/map/types.ts';
import { timesOf, type Week, weekOf } from '../hours/week.ts';

export type Store = Schemas['StoreWithGoods'];

/** A store as the form holds it. */
export interface Draft {
  displayname: string;
  address: Record<'street' | 'nr' | 'complement' | 'zipcode' | 'city' | 'state' | 'country', string>;
  /** Set by a person. Without it, the address places the store. */
  pin: Position | null;
  phone: string;
  fax: string;
  email: string;
  type: Store['type'];
  homepage: string;
  description: string;
  image: string | null;
  categories: string[];
  services: string[];
  productIDs: number[];
  classOfGoodsIDs: number[];
  week: Week;
  closedDates: string[];
  hoursNote: string;
  erpnumber: string;
  partnerID: number | null;
}

export const positionOf = (point?: { lat: number | null; lng: number | null }): Position | null =>
  point && point.lat !== null && point.lng !== null ? { lat: point.lat, lng: point.lng } : null;

export const draftOf = (store?: Store, start: { country?: string; partnerID?: number } = {}): Draft => ({
  displayname: store?.displayname ?? '',
  address: {
    street: store?.address.street ?? '',
    nr: store?.address.nr ?? '',
    complement: store?.address.complement ?? '',
    zipcode: store?.address.zipcode ?? '',
    city: store?.address.city ?? '',
    state: store?.address.state ?? '',
    country: store?.address.country ?? start.country ?? '',
  },
  pin: store?.precision === 'exact' ? positionOf(store.address) : null,
  phone: store?.phone ?? '',
  fax: store?.fax ?? '',
  email: store?.email ?? '',
  type: store?.type ?? null,
  homepage: store?.homepage ?? '',
  description: store?.description ?? '',
  image: store?.image ?? null,
  categories: store?.categories ?? [],
  services: store?.services ?? [],
  productIDs: store?.productIDs ?? [],
  classOfGoodsIDs: store?.classOfGoodsIDs ?? [],
  week: weekOf(store?.openingtimes ?? []),
  closedDates: store?.closedDates ?? [],
  hoursNote: store?.hoursNote ?? '',
  erpnumber: store?.erpnumber ?? '',
  partnerID: store?.partner.id ?? start.partnerID ?? null,
});

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The second line plays no part in finding a place. */
export const placeOf = ({ complement: _, ...place }: Draft['address']): Omit<Draft['address'], 'complement'> => place;

const textsOrNull = (texts: Record<string, string>): Record<string, string | null> =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, orNull(text)]));

export function bodyOf(draft: Draft): Body<'post', '/v1/stores'> {
  const { address, pin, week, partnerID, phone, fax, email, homepage, description, hoursNote, erpnumber, ...rest } =
    draft;
  return {
    ...rest,
    ...textsOrNull({ phone, fax, email, homepage, description, hoursNote, erpnumber }),
    address: { ...textsOrNull(address), country: address.country, ...pin },
    openingtimes: timesOf(week),
    partnerID: partnerID ?? undefined,
  };
}

/** Only what was changed, so that saving undoes nobody else's edit. */
export function patchOf(before: Draft, after: Draft): Body<'patch', '/v1/stores/{id}'> {
  const [old, body] = [bodyOf(before), bodyOf(after)];
  const patch = Object.fromEntries(
    Object.entries(body).filter(([name, value]) => !isSame(value, Reflect.get(old, name))),
  );
  const dropsPin = before.pin && !after.pin;
  return dropsPin ? { ...patch, address: { ...body.address, lat: null, lng: null } } : patch;
}
