import type { Migration } from '../platform/database/migrate.ts';
import { foundation } from './0001-foundation.ts';
import { stores } from './0002-stores.ts';
import { locator } from './0003-locator.ts';
import { geocoding } from './0004-geocoding.ts';
import { storeImport } from './0005-store-import.ts';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS: Migration[] = [
  { name: '0001-foundation', script: foundation },
  { name: '0002-stores', script: stores },
  { name: '0003-locator', script: locator },
  { name: '0004-geocoding', script: geocoding },
  { name: '0005-store-import', script: storeImport },
];
