import KDBush from 'kdbush';
import { type Box, EARTH_RADIUS_KM, type Point, radians, splitAtAntimeridian } from '../../platform/sphere.ts';
import type { Entry, Match, Visitor } from './entry.ts';

export const HALF_THE_GLOBE_KM = Math.PI * EARTH_RADIUS_KM;

export interface Circle {
  origin?: Point;
  radius?: number;
}

/** Each entry's numbers: its place on the unit sphere, the instant until which it is listed, and its coordinates. */
const STRIDE = 6;
const [UNTIL, LAT, LNG] = [3, 4, 5];

function vectorOf({ lat, lng }: Point): [number, number, number] {
  const cosLat = Math.cos(radians(lat));
  return [cosLat * Math.cos(radians(lng)), cosLat * Math.sin(radians(lng)), Math.sin(radians(lat))];
}

function treeOf(entries: Entry[]): KDBush {
  const tree = new KDBush(entries.length);
  for (const { facets } of entries) tree.add(facets.lng, facets.lat);
  return tree.finish();
}

/** A fixed set of entries by place. A search walks flat arrays, in which neighbours lie side by side. */
export class PackedEntries {
  readonly #entries: Entry[];
  readonly #tree: KDBush;
  readonly #numbers: Float64Array;
  readonly #positions = new Map<number, number>();

  constructor(entries: Entry[]) {
    this.#entries = Array.from(treeOf(entries).ids, (position) => entries[position] as Entry);
    this.#tree = treeOf(this.#entries);
    this.#numbers = new Float64Array(entries.length * STRIDE);
    this.#entries.forEach(({ storeId, facets, listedUntil }, position) => {
      this.#numbers.set(
        [...vectorOf(facets), listedUntil?.getTime() ?? Infinity, facets.lat, facets.lng],
        position * STRIDE,
      );
      this.#positions.set(storeId, position);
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
    this.#positions.delete(storeId);
  }

  /** Visits the entries that are listed now, inside both the box and the circle. */
  visitWithin(box: Box, { origin, radius = HALF_THE_GLOBE_KM }: Circle, now: Date, visit: Visitor): void {
    const longestChord = radius < HALF_THE_GLOBE_KM ? (2 * Math.sin(radius / EARTH_RADIUS_KM / 2)) ** 2 : Infinity;
    const [x, y, z] = origin ? vectorOf(origin) : [0, 0, 0];
    const instant = now.getTime();
    const numbers = this.#numbers;
    const match: Match = { entry: this.#entries[0] as Entry, lat: 0, lng: 0, chord: 0, relevance: 0 };

    for (const { west, south, east, north } of splitAtAntimeridian(box)) {
      for (const position of this.#tree.range(west, south, east, north)) {
        const at = position * STRIDE;
        const dx = (numbers[at] as number) - x;
        const dy = (numbers[at + 1] as number) - y;
        const dz = (numbers[at + 2] as number) - z;
        const chord = origin ? dx * dx + dy * dy + dz * dz : 0;
        if (chord > longestChord || (numbers[at + UNTIL] as number) <= instant) continue;
        match.entry = this.#entries[position] as Entry;
        match.lat = numbers[at + LAT] as number;
        match.lng = numbers[at + LNG] as number;
        match.chord = chord;
        visit(match);
      }
    }
  }
}
