import type { GeoJSONVTTile } from '@maplibre/geojson-vt';

type Ring = [number, number][];

const isOutline = (ring: Ring): boolean =>
  ring.reduce((area, [x1, y1], index) => {
    const [x2 = 0, y2 = 0] = ring[(index + 1) % ring.length] ?? [];
    return area + x1 * y2 - x2 * y1;
  }, 0) > 0;

/** A tile's land turned inside out. Drawn on top, it keeps a coastal town's built-up area out of the water. */
export function seaAround(land: GeoJSONVTTile, extent: number): GeoJSONVTTile {
  const rings = land.features.flatMap((feature) => (feature.type === 3 ? feature.geometry : []));
  // Beyond the tile's buffer, so that no coast touches it.
  const [near, far] = [-extent / 16, extent + extent / 16];
  const frame: Ring = [
    [near, near],
    [far, near],
    [far, far],
    [near, far],
    [near, near],
  ];
  const turned = [...rings.filter(isOutline), ...rings.filter((ring) => !isOutline(ring))].map((ring) =>
    ring.toReversed(),
  );
  return { features: [{ type: 3, tags: {}, geometry: [frame, ...turned] }] };
}
