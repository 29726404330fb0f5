import RBush, { type BBox } from 'rbush';
import { type Box, type Point, radians, splitAtAntimeridian } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import type { Facets } from '../listings/tables.ts';

/** A point on the unit sphere. The straight line between two orders them as the great circle does, without trigonometry. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

export function vectorOf({ lat, lng }: Point): Vector {
  const cosLat = Math.cos(radians(lat));
  return { x: cosLat * Math.cos(radians(lng)), y: cosLat * Math.sin(radians(lng)), z: Math.sin(radians(lat)) };
}

export interface Entry extends BBox, Vector {
  storeId: number;
  /** Milliseconds since 1970, or null for no end. */
  listedUntil: number | null;
  facets: Facets;
  foldedName: string;
  foldedStreet: string;
  foldedNr: string;
}

export function entryOf(storeId: number, facets: Facets, listedUntil: Date | null): Entry {
  const { lat, lng } = facets;
  const { x, y, z } = vectorOf(facets);
  return {
    minX: lng,
    minY: lat,
    maxX: lng,
    maxY: lat,
    x,
    y,
    z,
    storeId,
    listedUntil: listedUntil?.getTime() ?? null,
    facets,
    foldedName: fold(facets.name),
    foldedStreet: fold(facets.street ?? ''),
    foldedNr: fold(facets.nr ?? ''),
  };
}

/** One brand's listed stores, by place. */
export class BrandListings {
  readonly #byId = new Map<number, Entry>();
  readonly #tree = new RBush<Entry>(32);

  /** Adds, replaces and, for `null`, removes stores. */
  apply(changes: Map<number, Entry | null>): void {
    // Packing the tree anew is quicker than many single changes, and gives a better tree.
    const repack = changes.size > this.#byId.size / 4;
    for (const [storeId, entry] of changes) {
      const old = this.#byId.get(storeId);
      if (old && !repack) this.#tree.remove(old);
      if (entry && !repack) this.#tree.insert(entry);
      if (entry) this.#byId.set(storeId, entry);
      else this.#byId.delete(storeId);
    }
    if (repack) this.#tree.clear().load([...this.#byId.values()]);
  }

  within(box: Box): Entry[] {
    const [first = [], second] = splitAtAntimeridian(box).map(({ west, south, east, north }) =>
      this.#tree.search({ minX: west, minY: south, maxX: east, maxY: north }),
    );
    return second ? first.concat(second) : first;
  }
}
