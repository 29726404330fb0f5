import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { Point } from '../../platform/sphere.ts';
import { postcodeKey } from './postcode-format.ts';
import { middleOf } from './postcode-places.ts';
import type { PostcodeRow } from './tables.ts';

export interface Approximation extends Point {
  /** Whether stores have this very code, not just a similar one. */
  isSameCode: boolean;
  sharedLength: number;
  city: string | null;
}

interface Neighbour extends Point {
  code: string;
  city: string | null;
}

const NEIGHBOURS = 9;

// These two repeat the definition of the index `stores_by_postcode_key`.
const KEY = sql`(regexp_replace(upper(zipcode), '[^A-Z0-9]', '', 'g') collate "C")`;
const TRUSTED = sql`approval = 'APPROVED' and precision <> 'approximate'`;

const leadingLetters = (code: string): string => code.replace(/\d.*/, '');

function sharedLength(a: string, b: string): number {
  // `S1` is in Sheffield and `SW1` in London.
  if (leadingLetters(a) !== leadingLetters(b)) return 0;
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Where the stores with this postcode are or, if there are none, those whose code shares the longest start with it. */
export async function approximateByStores(db: Db, country: string, code: string): Promise<Approximation | undefined> {
  const key = postcodeKey(code);
  const stores = sql`select ${KEY} as code, city, lat, lng from stores where country = ${country} and ${TRUSTED}`;
  const { rows } = await sql<Neighbour>`
    (${stores} and ${KEY} >= ${key} order by ${KEY}, id limit ${NEIGHBOURS})
    union all
    (${stores} and ${KEY} < ${key} order by ${KEY} desc, id limit ${NEIGHBOURS})`.execute(db);

  const longest = Math.max(0, ...rows.map((row) => sharedLength(key, row.code)));
  if (longest === 0) return undefined;
  const same = rows.filter((row) => row.code === key);
  const { lat, lng, city } = middleOf(
    same.length > 0 ? same : rows.filter((row) => sharedLength(key, row.code) === longest),
  );
  return { lat, lng, city, isSameCode: same.length > 0, sharedLength: longest };
}

/** One store's town and pin for each of the first codes that start with `prefix`. */
export async function storePostcodesStartingWith(
  db: Db,
  country: string,
  prefix: string,
  state?: string,
): Promise<PostcodeRow[]> {
  const { rows } = await sql<PostcodeRow>`
    select distinct on (${KEY}) ${KEY} as code, coalesce(city, '') as place, state, lat, lng from stores
    where country = ${country} and ${TRUSTED} and ${KEY} >= ${prefix} and ${KEY} < ${`${prefix}~`}
      ${state ? sql`and state = ${state}` : sql``}
    order by ${KEY}, id limit ${NEIGHBOURS}`.execute(db);
  return rows;
}
