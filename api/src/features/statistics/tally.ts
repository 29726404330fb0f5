import { batches } from '../../platform/batches.ts';
import { utcDate } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { addSearchCounts, addStoreEventCounts, type SearchCount, type StoreEventCount } from './write-counts.ts';

export type CountedSearch = Omit<SearchCount, 'day' | 'count'>;
export type CountedStoreEvent = Omit<StoreEventCount, 'day' | 'count'>;

const FLUSH_EVERY_MS = 5000;

/** Bounds the memory that counts take while the database is away. */
const MOST_WAITING_ROWS = 100_000;

class Counter<Row extends { count: number }> {
  #waiting = new Map<string, number>();

  constructor(private readonly write: (rows: Row[]) => Promise<void>) {}

  add(row: Omit<Row, 'count'>): void {
    if (this.#waiting.size < MOST_WAITING_ROWS) this.#add(JSON.stringify(row), 1);
  }

  #add(key: string, count: number): void {
    this.#waiting.set(key, (this.#waiting.get(key) ?? 0) + count);
  }

  /** Counts that could not be written wait for the next time. */
  async flush(): Promise<void> {
    const taken = this.#waiting;
    this.#waiting = new Map();
    try {
      for (const batch of batches([...taken])) {
        await this.write(batch.map(([key, count]) => ({ ...JSON.parse(key), count })));
        for (const [key] of batch) taken.delete(key);
      }
    } finally {
      for (const [key, count] of taken) this.#add(key, count);
    }
  }
}

/** Counts in memory and writes every few seconds, so that no request waits for it. */
export class Tally {
  readonly #searches = new Counter<SearchCount>((rows) => addSearchCounts(this.platform.db, rows));
  readonly #storeEvents = new Counter<StoreEventCount>((rows) => addStoreEventCounts(this.platform.db, rows));
  readonly #timer = setInterval(() => this.flush(), FLUSH_EVERY_MS).unref();
  #flushing = Promise.resolve();

  constructor(private readonly platform: Platform) {}

  countSearch(search: CountedSearch): void {
    this.#searches.add({ day: utcDate(this.platform.clock()), ...search });
  }

  countStoreEvent(event: CountedStoreEvent): void {
    this.#storeEvents.add({ day: utcDate(this.platform.clock()), ...event });
  }

  flush(): Promise<void> {
    this.#flushing = this.#flushing
      .then(() => this.#searches.flush())
      .then(() => this.#storeEvents.flush())
      .catch((err) => this.platform.log.warn({ err }, 'Could not write usage counts'));
    return this.#flushing;
  }

  close(): Promise<void> {
    clearInterval(this.#timer);
    return this.flush();
  }
}
