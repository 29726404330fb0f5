import { isPossiblePhoneNumber, isSupportedCountry } from 'libphonenumber-js';
import { calendarDate, uploadedImage } from '../../http/fields.ts';
import { phone } from '../../http/person-fields.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { type Fault, invalidInput } from '../../platform/problem.ts';
import { isValidPostcode, normalizePostcode } from '../geocoding/postcode-format.ts';
import { loadVocabulary, type Vocabulary } from '../vocabularies/vocabulary.ts';
import type { StorePatch } from './schemas.ts';
import type { Address } from './store-fields.ts';
import { webAddress } from './web-address.ts';

const LEAP_YEAR = 2024;

const faultIf = (isFaulty: unknown, pointer: string, code: string, detail: string): Fault[] =>
  isFaulty ? [{ pointer, code, detail }] : [];

function addressFaults({ address: given }: StorePatch, { country, zipcode, city }: Address): Fault[] {
  if (!given) return [];
  const isHalfAPin = typeof given.lat !== typeof given.lng;
  const isPostcodeNew = given.zipcode !== undefined || given.country !== undefined;
  const isPostcodeBad = isPostcodeNew && zipcode && !isValidPostcode(country, normalizePostcode(country, zipcode));
  return [
    ...faultIf(isHalfAPin, '/address/lat', 'half_a_pin', 'Give both `lat` and `lng`, or neither'),
    ...faultIf(
      !city && !zipcode && typeof given.lat !== 'number',
      '/address/city',
      'required',
      'Give a town or postcode',
    ),
    ...faultIf(isPostcodeBad, '/address/zipcode', 'invalid_postcode', 'Must be a postcode of this country'),
  ];
}

function contactFaults({ phone: number, fax, homepage, image }: StorePatch, country: string): Fault[] {
  const isDialable = (text: string): boolean =>
    phone.safeParse(text).success && (!isSupportedCountry(country) || isPossiblePhoneNumber(text, country));
  const isPicture = (url: string): boolean => uploadedImage.safeParse(url).success || webAddress(url) === url;
  return [
    ...faultIf(number && !isDialable(number), '/phone', 'invalid_phone', 'Must be a phone number'),
    ...faultIf(fax && !isDialable(fax), '/fax', 'invalid_phone', 'Must be a phone number'),
    ...faultIf(homepage && !webAddress(homepage), '/homepage', 'invalid_url', 'Must be a web address'),
    ...faultIf(image && !isPicture(image), '/image', 'invalid_url', 'Must be an uploaded picture or a web address'),
  ];
}

function hoursFaults({ openingtimes = [], closedDates = [] }: StorePatch): Fault[] {
  const exists = (date: string): boolean =>
    calendarDate.safeParse(date.length === 'MM-DD'.length ? `${LEAP_YEAR}-${date}` : date).success;
  return [
    ...openingtimes.flatMap(({ closingHour, closingMinutes }, index) =>
      faultIf(
        closingHour === 24 && closingMinutes > 0,
        `/openingtimes/${index}`,
        'invalid_time',
        'A day ends at 24:00',
      ),
    ),
    ...closedDates.flatMap((date, index) =>
      faultIf(!exists(date), `/closedDates/${index}`, 'invalid_date', 'There is no such day'),
    ),
  ];
}

const unknownAmong = <Key>(field: string, keys: Key[], known: { has(key: Key): boolean }): Fault[] =>
  keys.flatMap((key, index) =>
    faultIf(!known.has(key), `/${field}/${index}`, 'unknown_code', 'There is no such entry'),
  );

async function goodsFaults(
  db: Db,
  brandId: number,
  { productIDs = [], classOfGoodsIDs = [] }: StorePatch,
): Promise<Fault[]> {
  async function ofBrand(table: 'products' | 'goodsClasses', ids: number[]): Promise<Set<number>> {
    const rows = db.selectFrom(table).select('id').where('brandId', '=', brandId);
    return new Set((await rows.where('id', '=', anyOf(ids)).execute()).map(({ id }) => id));
  }
  return [
    ...unknownAmong('productIDs', productIDs, await ofBrand('products', productIDs)),
    ...unknownAmong('classOfGoodsIDs', classOfGoodsIDs, await ofBrand('goodsClasses', classOfGoodsIDs)),
  ];
}

/** The faults of the fields that all of a store's brands share. */
export const storeFaults = (changes: StorePatch, address: Address, vocabulary: Vocabulary): Fault[] => [
  ...addressFaults(changes, address),
  ...contactFaults(changes, address.country),
  ...hoursFaults(changes),
  ...unknownAmong('categories', changes.categories ?? [], vocabulary.CATEGORY),
  ...unknownAmong('services', changes.services ?? [], vocabulary.SERVICE),
];

/** Refuses what a schema cannot see. It looks at changes only: an import may have stored what a form would not take. */
export async function checkStore(db: Db, brandId: number, changes: StorePatch, address: Address): Promise<void> {
  const faults = [
    ...storeFaults(changes, address, await loadVocabulary(db)),
    ...(await goodsFaults(db, brandId, changes)),
  ];
  if (faults.length > 0) throw invalidInput(faults);
}
