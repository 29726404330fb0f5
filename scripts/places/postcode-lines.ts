import { createRequire } from 'node:module';
import { nameKey } from '../../api/src/features/geocoding/place-format.ts';

interface Entry {
  zip: string;
  latitude: number | null;
  longitude: number | null;
  city: string;
  state: string;
}

const require = createRequire(import.meta.url);
const entriesOf = (file: string): Entry[] => Object.values(require(`zipcodes/lib/${file}.js`).codes);

/** The package's own column of provinces has stray cells in it. A code's first letter gives the province. */
const PROVINCES: Record<string, string> = {
  NL: 'A',
  NS: 'B',
  PE: 'C',
  NB: 'E',
  QC: 'GHJ',
  ON: 'KLMNP',
  MB: 'R',
  SK: 'S',
  AB: 'T',
  BC: 'V',
  NT: 'X',
  YT: 'Y',
};

const provinceOf = (zip: string): string =>
  /^X0[ABC]/.test(zip) ? 'NU' : (Object.keys(PROVINCES).find((id) => PROVINCES[id]?.includes(zip.charAt(0))) ?? '');

/** A line for each code, and one that leads from its place to it. Military addresses have no position, and get none. */
const linesOf = (entries: Entry[]): string[] =>
  entries
    .filter(({ zip, latitude, longitude }) => latitude && longitude && /^(?:\d{5}|[A-Z]\d[A-Z])$/.test(zip))
    .flatMap(({ zip, city, state, latitude, longitude }) => {
      const place = city.replace(/\s*\(.*/, '');
      return [[zip, place, state, latitude, longitude].join('\t'), `@${nameKey(place)}\t${zip}`];
    });

export const postcodeLines = (): Record<string, string[]> => ({
  US: linesOf(entriesOf('codes')),
  CA: linesOf(entriesOf('codesCanada').map((entry) => ({ ...entry, state: provinceOf(entry.zip) }))),
});
