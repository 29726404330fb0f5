import { type Box, radians } from '../../platform/sphere.ts';
import type { Entry, Match } from './entry.ts';

const TILE_PIXELS = 512;
const PIN_SPACING_PIXELS = 48;
const MOST_PINS = 2000;

/** Stores that share a pin. The four sums are of their coordinates, and of their places on a map of size 1. */
export interface Cluster extends Box {
  entries: Entry[];
  latSum: number;
  lngSum: number;
  xSum: number;
  ySum: number;
}

const emptyCluster = (): Cluster => ({
  entries: [],
  latSum: 0,
  lngSum: 0,
  xSum: 0,
  ySum: 0,
  west: Infinity,
  south: Infinity,
  east: -Infinity,
  north: -Infinity,
});

const joined = (a: Cluster, b: Cluster): Cluster => ({
  entries: a.entries.concat(b.entries),
  latSum: a.latSum + b.latSum,
  lngSum: a.lngSum + b.lngSum,
  xSum: a.xSum + b.xSum,
  ySum: a.ySum + b.ySum,
  west: Math.min(a.west, b.west),
  south: Math.min(a.south, b.south),
  east: Math.max(a.east, b.east),
  north: Math.max(a.north, b.north),
});

const gapBetween = (a: Cluster, b: Cluster): number =>
  Math.hypot(
    a.xSum / a.entries.length - b.xSum / b.entries.length,
    a.ySum / a.entries.length - b.ySum / b.entries.length,
  );

const COLUMN = 2 ** 26;
const AROUND = [-COLUMN, 0, COLUMN].flatMap((column) => [column - 1, column, column + 1]);

/** Gathers stores in the squares of a grid over the map. The squares grow whenever there are too many. */
export class PinGrid {
  #squaresAcross: number;
  #squares = new Map<number, Cluster>();

  constructor(zoom: number) {
    this.#squaresAcross = (TILE_PIXELS * 2 ** zoom) / PIN_SPACING_PIXELS;
  }

  add({ entry, lat, lng }: Match): void {
    const x = lng / 360 + 0.5;
    const y = 0.5 - Math.atanh(Math.sin(radians(Math.max(-85, Math.min(85, lat))))) / (2 * Math.PI);
    const key = Math.floor(x * this.#squaresAcross) * COLUMN + Math.floor(y * this.#squaresAcross);
    const cluster = this.#squares.get(key) ?? emptyCluster();
    if (cluster.entries.push(entry) === 1) this.#squares.set(key, cluster);
    cluster.latSum += lat;
    cluster.lngSum += lng;
    cluster.xSum += x;
    cluster.ySum += y;
    cluster.west = Math.min(cluster.west, lng);
    cluster.south = Math.min(cluster.south, lat);
    cluster.east = Math.max(cluster.east, lng);
    cluster.north = Math.max(cluster.north, lat);
    while (this.#squares.size > MOST_PINS) this.#doubleSquares();
  }

  #doubleSquares(): void {
    const larger = new Map<number, Cluster>();
    for (const [small, cluster] of this.#squares) {
      const key = Math.floor(small / COLUMN / 2) * COLUMN + Math.floor((small % COLUMN) / 2);
      const other = larger.get(key);
      larger.set(key, other ? joined(other, cluster) : cluster);
    }
    this.#squares = larger;
    this.#squaresAcross /= 2;
  }

  /** A grid alone would leave pins overlapping at its lines, so fuller squares take in their close neighbours. */
  clusters(): Cluster[] {
    const free = new Map(this.#squares);
    const fullestFirst = [...free].sort(([keyA, a], [keyB, b]) => b.entries.length - a.entries.length || keyA - keyB);
    return fullestFirst.flatMap(([key, own]) => {
      if (!free.delete(key)) return [];
      let cluster = own;
      for (const step of AROUND) {
        const neighbour = free.get(key + step);
        if (!neighbour || gapBetween(own, neighbour) * this.#squaresAcross >= 1) continue;
        cluster = joined(cluster, neighbour);
        free.delete(key + step);
      }
      return [cluster];
    });
  }
}
