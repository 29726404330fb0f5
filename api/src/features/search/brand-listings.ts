import type { Entry, Visitor } from './entry.ts';
import { type Area, type Horizon, PackedEntries } from './packed-entries.ts';

/** Packing all stores takes a moment, so changes gather in a second, small set until they are this share of them. */
const RECENT_SHARE = 0.05;

/** One brand's listed stores, by place. */
export class BrandListings {
  #settled = new PackedEntries([]);
  #recent = new PackedEntries([]);

  /** Adds, replaces and, for `null`, removes stores. */
  apply(changes: Map<number, Entry | null>): void {
    for (const storeId of changes.keys()) {
      this.#settled.remove(storeId);
      this.#recent.remove(storeId);
    }
    const recent = this.#recent.remaining().concat([...changes.values()].filter((entry) => entry !== null));
    const isFew = recent.length <= this.#settled.size * RECENT_SHARE;
    if (!isFew) this.#settled = new PackedEntries(this.#settled.remaining().concat(recent));
    this.#recent = new PackedEntries(isFew ? recent : []);
  }

  visitWithin(area: Area, now: Date, visit: Visitor, horizon?: Horizon): number {
    return this.#settled.visitWithin(area, now, visit, horizon) + this.#recent.visitWithin(area, now, visit, horizon);
  }
}
