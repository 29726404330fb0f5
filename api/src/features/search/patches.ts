// A k-d tree whose nodes know their extent. Libraries list every point in a range; this can count a whole node unseen.
import quickselect from 'quickselect';
import { type Box, type Point, radians } from '../../platform/sphere.ts';

const LEAF_SIZE = 32;

/** A point on the unit sphere. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

export function vectorOf({ lat, lng }: Point): Vector {
  const cosLat = Math.cos(radians(lat));
  return { x: cosLat * Math.cos(radians(lng)), y: cosLat * Math.sin(radians(lng)), z: Math.sin(radians(lat)) };
}

export interface Place extends Point {
  /** The instant from which it is no longer listed. */
  until: number;
}

/** The places at positions `from` up to `to`, with the box around them on the map and the one in space. */
export interface Patch extends Box {
  from: number;
  to: number;
  low: Vector;
  high: Vector;
  firstUntil: number;
  halves: [Patch, Patch] | undefined;
}

function pointPatch(place: Place, position: number): Patch {
  const { lat, lng, until } = place;
  const vector = vectorOf(place);
  const box = { west: lng, south: lat, east: lng, north: lat };
  return { from: position, to: position + 1, ...box, low: vector, high: vector, firstUntil: until, halves: undefined };
}

const joined = (a: Patch, b: Patch, halves?: [Patch, Patch]): Patch => ({
  from: a.from,
  to: b.to,
  west: Math.min(a.west, b.west),
  south: Math.min(a.south, b.south),
  east: Math.max(a.east, b.east),
  north: Math.max(a.north, b.north),
  low: { x: Math.min(a.low.x, b.low.x), y: Math.min(a.low.y, b.low.y), z: Math.min(a.low.z, b.low.z) },
  high: { x: Math.max(a.high.x, b.high.x), y: Math.max(a.high.y, b.high.y), z: Math.max(a.high.z, b.high.z) },
  firstUntil: Math.min(a.firstUntil, b.firstUntil),
  halves,
});

const byLongitude = (a: Point, b: Point): number => a.lng - b.lng;
const byLatitude = (a: Point, b: Point): number => a.lat - b.lat;

/** Reorders the places so that neighbours lie side by side, and gives the patch of them all. There must be one. */
export function arrange(places: Place[], from = 0, to = places.length, depth = 0): Patch {
  if (to - from <= LEAF_SIZE) {
    const points = places.slice(from, to).map((place, index) => pointPatch(place, from + index));
    return points.reduce((a, b) => joined(a, b));
  }
  const middle = (from + to) >> 1;
  quickselect(places, middle, from, to - 1, depth % 2 ? byLatitude : byLongitude);
  const halves: [Patch, Patch] = [arrange(places, from, middle, depth + 1), arrange(places, middle, to, depth + 1)];
  return joined(...halves, halves);
}

const gap = (at: number, low: number, high: number): number => Math.max(low - at, at - high, 0);
const span = (at: number, low: number, high: number): number => Math.max(at - low, high - at);

/** A chord is the square of the straight line through the unit sphere. It orders as distance does. */
export const chordOf = (dx: number, dy: number, dz: number): number => dx * dx + dy * dy + dz * dz;

export const shortestChord = ({ x, y, z }: Vector, { low, high }: Patch): number =>
  chordOf(gap(x, low.x, high.x), gap(y, low.y, high.y), gap(z, low.z, high.z));

export const longestChord = ({ x, y, z }: Vector, { low, high }: Patch): number =>
  chordOf(span(x, low.x, high.x), span(y, low.y, high.y), span(z, low.z, high.z));

export function overlaps({ west, south, east, north }: Box, patch: Patch): boolean {
  if (patch.north < south || patch.south > north) return false;
  return west <= east ? patch.east >= west && patch.west <= east : patch.east >= west || patch.west <= east;
}
