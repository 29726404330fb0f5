import { GeoJSONVT, type GeoJSONVTTile } from '@maplibre/geojson-vt';
import { fromGeojsonVt } from '@maplibre/vt-pbf';
import type { Feature } from 'geojson';

import { seaAround } from './sea.ts';

const EXTENT = 8192;

export interface Tile {
  id: string;
  data: Uint8Array;
}

/** Yields every tile that has content. A feature with a `minZoom` is left out of shallower tiles, bar the deepest. */
export function tilesOf(layers: Record<string, Feature[]>, maxZoom: number): Iterable<Tile> {
  const indexes = Object.entries(layers).map(([name, features]) => ({
    name,
    index: new GeoJSONVT({ type: 'FeatureCollection', features }, { maxZoom, extent: EXTENT, tolerance: 8 }),
  }));

  function* descend(z: number, x: number, y: number): Generator<Tile> {
    const found = indexes.map(({ name, index }) => ({ name, features: index.getTile(z, x, y)?.features ?? [] }));
    const shown: Record<string, GeoJSONVTTile> = {};
    for (const { name, features } of found) {
      const due = features.filter(({ tags }) => z === maxZoom || (tags?.minZoom ?? 0) <= z);
      if (due.length > 0) shown[name] = { features: due };
    }
    if (z === maxZoom && shown.land) shown.sea = seaAround(shown.land, EXTENT);
    if (Object.keys(shown).length > 0) {
      yield { id: `${z}-${x}-${y}`, data: fromGeojsonVt(shown, { version: 2, extent: EXTENT }) };
    }
    // Simplifying drops islands from shallow tiles, so an empty one says nothing about those below it.
    if (z === maxZoom || (z > 5 && found.every(({ features }) => features.length === 0))) return;
    for (const quarter of [0, 1, 2, 3]) yield* descend(z + 1, x * 2 + (quarter % 2), y * 2 + Math.floor(quarter / 2));
  }

  return descend(0, 0, 0);
}
