import { type Box, boxHolds, EARTH_RADIUS_KM, type Point } from '../../platform/sphere.ts';
import type { Entry, Match, Visitor } from './entry.ts';
import { arrange, chordOf, longestChord, overlaps, type Patch, shortestChord, vectorOf } from './patches.ts';

export const HALF_THE_GLOBE_KM = Math.PI * EARTH_RADIUS_KM;

export interface Area {
  /** What nearness is measured from. */
  origin?: Point;
  radius?: number;
  bounds?: Box;
}

/** Gives the chord beyond which a visitor has no more use for matches. */
export type Horizon = () => number;

/** Where each of an entry's numbers is, and how many there are. */
const [X, Y, Z, LAT, LNG, UNTIL, STRIDE] = [0, 1, 2, 3, 4, 5, 6] as const;

/** A fixed set of entries by place. A search walks flat arrays, and touches no entry. */
export class PackedEntries {
  readonly #root: Patch | undefined;
  readonly #entries: Entry[];
  readonly #numbers: Float64Array;
  readonly #positions = new Map<number, number>();

  constructor(entries: Entry[]) {
    const places = entries.map((entry) => {
      const { lat, lng } = entry.facets;
      return { entry, lat, lng, until: entry.listedUntil?.getTime() ?? Infinity };
    });
    this.#root = places.length > 0 ? arrange(places) : undefined;
    this.#entries = places.map(({ entry }) => entry);
    this.#numbers = new Float64Array(places.length * STRIDE);
    places.forEach((place, position) => {
      const { x, y, z } = vectorOf(place);
      this.#numbers.set([x, y, z, place.lat, place.lng, place.until], position * STRIDE);
      this.#positions.set(place.entry.storeId, position);
    });
  }

  get size(): number {
    return this.#positions.size;
  }

  remaining(): Entry[] {
    return [...this.#positions.values()].map((position) => this.#entries[position] as Entry);
  }

  remove(storeId: number): void {
    const position = this.#positions.get(storeId);
    if (position === undefined) return;
    this.#numbers[position * STRIDE + UNTIL] = -Infinity;
    for (let patch = this.#root; patch; patch = patch.halves?.find(({ to }) => position < to)) {
      patch.firstUntil = -Infinity;
    }
    this.#positions.delete(storeId);
  }

  /** Visits the entries in the area that are listed now, near ones first. Returns how many it left out as beyond the horizon. */
  visitWithin(
    { origin, radius = HALF_THE_GLOBE_KM, bounds }: Area,
    now: Date,
    visit: Visitor,
    horizon?: Horizon,
  ): number {
    const reach = radius < HALF_THE_GLOBE_KM ? (2 * Math.sin(radius / EARTH_RADIUS_KM / 2)) ** 2 : Infinity;
    const centre = origin ? vectorOf(origin) : { x: 0, y: 0, z: 0 };
    const instant = now.getTime();
    const [entries, numbers] = [this.#entries, this.#numbers];
    const match: Match = { entry: entries[0] as Entry, lat: 0, lng: 0, chord: 0, relevance: 0 };

    function visitLeaf({ from, to }: Patch, farthest: number): number {
      let leftOut = 0;
      for (let position = from, at = from * STRIDE; position < to; position++, at += STRIDE) {
        const dx = (numbers[at + X] as number) - centre.x;
        const dy = (numbers[at + Y] as number) - centre.y;
        const dz = (numbers[at + Z] as number) - centre.z;
        match.chord = origin ? chordOf(dx, dy, dz) : 0;
        if (match.chord > reach || (numbers[at + UNTIL] as number) <= instant) continue;
        match.lat = numbers[at + LAT] as number;
        match.lng = numbers[at + LNG] as number;
        if (bounds && !boxHolds(bounds, match)) continue;
        if (match.chord > farthest) {
          leftOut++;
        } else {
          match.entry = entries[position] as Entry;
          visit(match);
        }
      }
      return leftOut;
    }

    function walk(patch: Patch, shortest: number): number {
      if (shortest > reach || (bounds && !overlaps(bounds, patch))) return 0;
      const farthest = origin && horizon ? horizon() : Infinity;
      const isOnlyCounted = shortest > farthest && !bounds && patch.firstUntil > instant;
      if (isOnlyCounted && longestChord(centre, patch) <= reach) return patch.to - patch.from;
      if (!patch.halves) return visitLeaf(patch, farthest);
      const [a, b] = patch.halves;
      const [toA, toB] = [shortestChord(centre, a), shortestChord(centre, b)];
      return toA <= toB ? walk(a, toA) + walk(b, toB) : walk(b, toB) + walk(a, toA);
    }
    return this.#root ? walk(this.#root, 0) : 0;
  }
}
