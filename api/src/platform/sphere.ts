export const EARTH_RADIUS_KM = 6371.0088;

export interface Point {
  lat: number;
  lng: number;
}

/** `west` is greater than `east` if the box crosses the antimeridian. */
export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

export const WORLD: Box = { west: -180, south: -90, east: 180, north: 90 };

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const degrees = (radians: number): number => (radians * 180) / Math.PI;

const wrapLongitude = (lng: number): number => (lng > 180 ? lng - 360 : lng < -180 ? lng + 360 : lng);

export function distanceKm(a: Point, b: Point): number {
  const haversine =
    Math.sin(radians(b.lat - a.lat) / 2) ** 2 +
    Math.cos(radians(a.lat)) * Math.cos(radians(b.lat)) * Math.sin(radians(b.lng - a.lng) / 2) ** 2;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

export function boxAround(centre: Point, radiusKm: number): Box {
  // The margin keeps rounding from cutting off a point on the circle.
  const angle = radiusKm / EARTH_RADIUS_KM + 1e-9;
  const south = Math.max(-90, centre.lat - degrees(angle));
  const north = Math.min(90, centre.lat + degrees(angle));
  const holdsPole = south === -90 || north === 90;
  if (holdsPole) return { ...WORLD, south, north };
  const halfWidth = degrees(Math.asin(Math.min(1, Math.sin(angle) / Math.cos(radians(centre.lat)))));
  return { west: wrapLongitude(centre.lng - halfWidth), south, east: wrapLongitude(centre.lng + halfWidth), north };
}

export const splitAtAntimeridian = (box: Box): Box[] =>
  box.west <= box.east
    ? [box]
    : [
        { ...box, east: 180 },
        { ...box, west: -180 },
      ];

export function boxHolds({ west, south, east, north }: Box, { lat, lng }: Point): boolean {
  return lat >= south && lat <= north && (west <= east ? lng >= west && lng <= east : lng >= west || lng <= east);
}

export function centreOf({ west, south, east, north }: Box): Point {
  return { lat: (south + north) / 2, lng: wrapLongitude((west + east) / 2 + (west > east ? 180 : 0)) };
}
