import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { Facets } from '../listings/tables.ts';
import { loadVocabulary, type Vocabulary } from '../vocabularies/vocabulary.ts';
import { BrandListings } from './brand-listings.ts';
import { type Entry, entryOf } from './entry.ts';

const ROWS_PER_READ = 2000;
const OFTEN_EQUAL = [
  'hours',
  'timeZone',
  'categories',
  'services',
  'productIds',
  'classIds',
  'demonstrations',
] as const;

type ChangesByBrand = Map<number, Map<number, Entry | null>>;

/** Most stores have the same hours and services as many others. Keeping one copy of each halves the index. */
function sharingEqualParts(): (facets: Facets) => Facets {
  const copies = new Map<string, unknown>();
  function shared<Part>(part: Part): Part {
    const key = JSON.stringify(part);
    if (!copies.has(key)) copies.set(key, part);
    return copies.get(key) as Part;
  }
  return (facets) => {
    for (const name of OFTEN_EQUAL) Object.assign(facets, { [name]: shared(facets[name]) });
    return facets;
  };
}

async function readChanges(db: Db, afterRevision: number): Promise<ChangesByBrand> {
  const changes: ChangesByBrand = new Map();
  const share = sharingEqualParts();
  let cursor = { revision: afterRevision + 1, storeId: 0, brandId: 0 };
  for (;;) {
    const rows = await db
      .selectFrom('listings')
      .select(['revision', 'storeId', 'brandId', 'listedUntil', 'facets', 'card'])
      .where(sql<boolean>`(revision, store_id, brand_id) > (${cursor.revision}, ${cursor.storeId}, ${cursor.brandId})`)
      .orderBy('revision')
      .orderBy('storeId')
      .orderBy('brandId')
      .limit(ROWS_PER_READ)
      .execute();
    for (const row of rows) {
      const { brandId, storeId, listedUntil, facets, card } = row;
      const entry = facets && card && entryOf(storeId, listedUntil, share(facets), card);
      changes.set(brandId, (changes.get(brandId) ?? new Map()).set(storeId, entry));
      cursor = row;
    }
    if (rows.length < ROWS_PER_READ) return changes;
  }
}

/** This process's copy of the `listings` table. It follows the table's revision, whichever process wrote it. */
export class SearchIndex {
  revision = -1;
  vocabulary: Vocabulary = { TIER: new Map(), CATEGORY: new Map(), SERVICE: new Map() };
  readonly #brands = new Map<number, BrandListings>();
  #running: Promise<unknown> = Promise.resolve();
  #waiting: Promise<void> | undefined;

  constructor(private readonly db: Db) {}

  listingsOf(brandId: number): BrandListings {
    const listings = this.#brands.get(brandId) ?? new BrandListings();
    this.#brands.set(brandId, listings);
    return listings;
  }

  /** Afterwards, the index holds every change that was committed before the call. Callers who wait together share a query. */
  catchUp(): Promise<void> {
    if (!this.#waiting) {
      // Waiting for the event loop's next turn gathers the requests that have arrived meanwhile.
      this.#waiting = this.#running
        .then(() => setImmediate())
        .then(() => {
          this.#waiting = undefined;
          return this.#readIfChanged();
        });
      this.#running = this.#waiting.catch(() => {});
    }
    return this.#waiting;
  }

  async #readIfChanged(): Promise<void> {
    const { revision } = await this.db.selectFrom('listingRevision').select('revision').executeTakeFirstOrThrow();
    if (revision === this.revision) return;
    const changes = await readChanges(this.db, this.revision);
    this.vocabulary = await loadVocabulary(this.db);
    for (const [brandId, ofBrand] of changes) this.listingsOf(brandId).apply(ofBrand);
    this.revision = revision;
  }
}
