import type { Db } from '../../platform/database/db.ts';
import { linesStartingWith } from './place-files.ts';
import type { PostcodeRow } from './tables.ts';

/** A country's postcodes, imported or built in. Codes and places are asked for by their keys. */
export interface PostcodeTable {
  withCode(key: string): Promise<PostcodeRow[]>;
  /** The first rows in the order of their codes. */
  startingWith(prefix: string, state?: string): Promise<PostcodeRow[]>;
  inPlace(key: string): Promise<PostcodeRow[]>;
}

const MOST_ROWS = 300;
export const BUILT_IN = new Set(['US', 'CA']);

function importedTable(db: Db, country: string): PostcodeTable {
  // Each query finds the current table for itself, since an import may replace it at any moment.
  const rows = db
    .selectFrom('postcodes')
    .select(['code', 'place', 'state', 'lat', 'lng'])
    .where('tableId', '=', currentTableId(db, country))
    .limit(MOST_ROWS);
  const byCode = rows.orderBy('code').orderBy('placeKey');
  return {
    withCode: (key) => byCode.where('code', '=', key).execute(),
    startingWith: (prefix, state) =>
      (state ? byCode.where('state', '=', state) : byCode)
        .where('code', '>=', prefix)
        .where('code', '<', `${prefix}~`)
        .execute(),
    inPlace: (key) => byCode.where('placeKey', '=', key).execute(),
  };
}

function builtInTable(country: string): PostcodeTable {
  async function startingWith(prefix: string, wantedState?: string): Promise<PostcodeRow[]> {
    const rows: PostcodeRow[] = [];
    for (const [code = '', place = '', state, lat, lng] of linesStartingWith(country, 'postcodes', prefix)) {
      if (wantedState && state !== wantedState) continue;
      if (rows.push({ code, place, state: state || null, lat: Number(lat), lng: Number(lng) }) === MOST_ROWS) break;
    }
    return rows;
  }
  return {
    withCode: (key) => startingWith(`${key}\t`),
    startingWith,
    // The file lists each row a second time, behind its place.
    async inPlace(key) {
      const lines = [...linesStartingWith(country, 'postcodes', `@${key}\t`)];
      return (await Promise.all(lines.map(([, code]) => startingWith(`${code}\t`)))).flat();
    },
  };
}

const currentTableId = (db: Db, country: string) =>
  db.selectFrom('postcodeTables').select('id').where('country', '=', country).where('status', '=', 'CURRENT');

export async function postcodeTableOf(db: Db, country: string): Promise<PostcodeTable | undefined> {
  if (await currentTableId(db, country).executeTakeFirst()) return importedTable(db, country);
  return BUILT_IN.has(country) ? builtInTable(country) : undefined;
}
