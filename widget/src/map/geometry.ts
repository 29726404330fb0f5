import type { Bounds } from '../api.ts';
import type { Point } from '../state.ts';

export interface Camera {
  center: [number, number];
  zoom: number;
}

/** A rectangle on the map, in pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const EARTH_RADIUS_KM = 6371.0088;
const WORLD_PX = 512;
const RADIANS = Math.PI / 180;
export const MAX_LATITUDE = 85;

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** The longitude's copy, whole turns away, that lies nearest to another. */
export const nearestCopy = (lng: number, to: number): number => lng - 360 * Math.round((lng - to) / 360);

const mercatorY = (lat: number): number =>
  -Math.asinh(Math.tan(clamp(lat, -MAX_LATITUDE, MAX_LATITUDE) * RADIANS)) / (2 * Math.PI);
const latitudeAt = (y: number): number => Math.atan(Math.sinh(-y * 2 * Math.PI)) / RADIANS;

/** The camera that fits the bounds into one part of a map. */
export function cameraFor(bounds: Bounds, part: Box, size: { width: number; height: number }, maxZoom: number): Camera {
  const { west, south, north } = bounds;
  const east = bounds.east < west ? bounds.east + 360 : bounds.east;
  const [top, bottom] = [mercatorY(north), mercatorY(south)];
  const world = Math.min(
    Math.max(part.right - part.left, 1) / ((east - west) / 360),
    Math.max(part.bottom - part.top, 1) / (bottom - top),
    WORLD_PX * 2 ** maxZoom,
  );
  const shiftX = (size.width - part.left - part.right) / 2 / world;
  const shiftY = (size.height - part.top - part.bottom) / 2 / world;
  return {
    center: [(west + east) / 2 + shiftX * 360, latitudeAt((top + bottom) / 2 + shiftY)],
    zoom: Math.log2(world / WORLD_PX),
  };
}

/** A closed ring of `[lng, lat]`, which runs on past 180° rather than jump. */
export function circleAround({ lat, lng }: Point, radiusKm: number): [number, number][] {
  const reach = radiusKm / EARTH_RADIUS_KM;
  const [sin, cos] = [Math.sin(lat * RADIANS), Math.cos(lat * RADIANS)];
  return Array.from({ length: 121 }, (_, step) => {
    const bearing = (step % 120) * 3 * RADIANS;
    const sinThere = sin * Math.cos(reach) + cos * Math.sin(reach) * Math.cos(bearing);
    const turn = Math.atan2(Math.sin(bearing) * Math.sin(reach) * cos, Math.cos(reach) - sin * sinThere);
    return [lng + turn / RADIANS, Math.asin(sinThere) / RADIANS];
  });
}

export function boundsAround(positions: [number, number][]): Bounds {
  const longitudes = positions.map(([lng]) => nearestCopy(lng, positions[0]?.[0] ?? 0));
  const latitudes = positions.map(([, lat]) => lat);
  return {
    west: Math.min(...longitudes),
    south: Math.min(...latitudes),
    east: Math.max(...longitudes),
    north: Math.max(...latitudes),
  };
}

/** Bounds as the server takes them: within ±180°, with west beyond east across the antimeridian. */
export function wrapBounds({ west, south, east, north }: Bounds): Bounds {
  const round = (degrees: number): number => Number(degrees.toFixed(5));
  const whole = east - west >= 360;
  return {
    west: whole ? -180 : round(nearestCopy(west, 0)),
    south: round(south),
    east: whole ? 180 : round(nearestCopy(east, 0)),
    north: round(north),
  };
}

export const inset = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left + by,
  top: top + by,
  right: right - by,
  bottom: bottom - by,
});

export const contains = (box: Box, { x, y }: { x: number; y: number }): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
