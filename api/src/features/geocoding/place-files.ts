import { existsSync, readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { isCountry } from '../../core/countries.ts';
import { packagePath } from '../../platform/package-files.ts';
import { MEGABYTE } from '../../platform/sizes.ts';

const NEWLINE = 10;
const CACHED_BYTES = 12 * MEGABYTE;

export const readPlaceFile = (name: string): Buffer => readFileSync(packagePath(`dist/places/${name}`));

/** One of a country's files. It is empty if the country has no such data. */
export function readCountryFile(country: string, kind: string): Buffer {
  const name = `${country}.${kind}`;
  return isCountry(country) && existsSync(packagePath(`dist/places/${name}`)) ? readPlaceFile(name) : Buffer.alloc(0);
}

const sortedFiles = new LRUCache<string, Buffer>({
  maxSize: CACHED_BYTES,
  sizeCalculation: (file) => file.length + 1,
  memoMethod: (name) => readCountryFile(name.slice(0, 2), name.slice(3)),
});

/**
 * The cells of the lines that start with `prefix`. The file is sorted and is searched as bytes, which takes a
 * fraction of the memory that strings in a `Map` would.
 */
export function* linesStartingWith(country: string, kind: 'names' | 'postcodes', prefix: string): Generator<string[]> {
  const file = sortedFiles.memo(`${country}.${kind}.tsv`);
  let start = 0;
  let high = file.length;
  while (start < high) {
    const middle = (start + high) >>> 1;
    const lineStart = middle === 0 ? 0 : file.lastIndexOf(NEWLINE, middle - 1) + 1;
    const lineEnd = file.indexOf(NEWLINE, middle);
    if (file.toString('utf8', lineStart, lineEnd) < prefix) start = lineEnd + 1;
    else high = lineStart;
  }
  while (start < file.length) {
    const end = file.indexOf(NEWLINE, start);
    const line = file.toString('utf8', start, end);
    if (!line.startsWith(prefix)) return;
    yield line.split('\t');
    start = end + 1;
  }
}
