import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Platform } from '../../platform/platform.ts';
import { addRateCounts } from './table.ts';

const EXCHANGE_EVERY_MS = 1000;
/** Most visitors stay below this, and never reach the database. */
const WORTH_SHARING = 10;
const PATIENCE_MS = 3000;
const REST_AFTER_FAILURE_MS = 5000;

export const MOST_CLIENTS = 50_000;

interface Window {
  /** Holds the client's address, so it never leaves the process. */
  name: string;
  lengthMs: number;
  endsAt: number;
  /** On all servers, as far as this one knows. */
  count: number;
  unshared: number;
}

/** As the rate limit plugin wants it: the requests so far, and the milliseconds until they are forgotten. */
export interface Usage {
  current: number;
  ttl: number;
}

const usageOf = ({ count, endsAt }: Window): Usage => ({ current: count, ttl: endsAt - performance.now() });

/** Counts requests together with the other servers of this database, and alone while that is away. */
export class SharedCounts {
  readonly #windows = new LRUCache<string, Window>({ max: MOST_CLIENTS });
  readonly #due = new Map<string, Window>();
  readonly #timer = setInterval(() => this.#exchange(), EXCHANGE_EVERY_MS).unref();
  #isExchanging = false;
  #aloneUntil = 0;

  constructor(
    private readonly platform: Pick<Platform, 'db' | 'log'>,
    private readonly secret: string,
  ) {}

  /** Costs no query, and learns of the other servers' requests a second or two late. */
  countRoughly(name: string, lengthMs: number): Usage {
    const window = this.#count(name, lengthMs);
    if (window.count >= WORTH_SHARING && this.#due.size < MOST_CLIENTS) this.#due.set(name, window);
    return usageOf(window);
  }

  /** Costs a query, unless the client is known to be over the limit. */
  async countExactly(name: string, lengthMs: number, max: number): Promise<Usage> {
    const window = this.#count(name, lengthMs);
    const known = usageOf(window);
    if (known.current > max || performance.now() < this.#aloneUntil) return known;
    const [shared] = await new Promise<Usage[]>((resolve) => {
      const giveUp = setTimeout(resolve, PATIENCE_MS, []);
      this.#share([window]).then((usages) => {
        clearTimeout(giveUp);
        resolve(usages);
      });
    });
    if (!shared) this.#aloneUntil = performance.now() + REST_AFTER_FAILURE_MS;
    return shared ?? known;
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #count(name: string, lengthMs: number): Window {
    const now = performance.now();
    let window = this.#windows.get(name);
    if (!window || window.endsAt <= now) {
      window = { name, lengthMs, endsAt: now + lengthMs, count: 0, unshared: 0 };
      this.#windows.set(name, window);
    }
    window.count++;
    window.unshared++;
    return window;
  }

  async #exchange(): Promise<void> {
    if (this.#isExchanging || this.#due.size === 0) return;
    const windows = [...this.#due.values()].filter(({ endsAt }) => endsAt > performance.now());
    this.#due.clear();
    this.#isExchanging = true;
    await this.#share(windows);
    this.#isExchanging = false;
  }

  /** Gives nothing if the database fails. */
  async #share(windows: Window[]): Promise<Usage[]> {
    const keyOf = ({ name }: Window): string => createHmac('sha256', this.secret).update(name).digest('base64url');
    const byKey = new Map(windows.map((window) => [keyOf(window), window]));
    const additions = [...byKey].map(([key, { unshared, lengthMs }]) => ({ key, count: unshared, windowMs: lengthMs }));
    for (const window of windows) window.unshared = 0;

    const totals = await addRateCounts(this.platform.db, additions).catch((err) => {
      this.platform.log.warn({ err }, 'Could not share rate limits with other servers');
      return [];
    });
    return totals.map(({ key, count, remainingMs }) => {
      const window = byKey.get(key) as Window;
      window.count = count + window.unshared;
      window.endsAt = performance.now() + remainingMs;
      return { current: count, ttl: remainingMs };
    });
  }
}
