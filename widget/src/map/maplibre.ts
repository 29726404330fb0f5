import { addProtocol, LngLat, Map as MapLibreMap, type StyleSpecification, setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?url';
import { clamp, MAX_LATITUDE } from './geometry.ts';
import { type GlMap, MAX_ZOOM, type MapOptions } from './gl-map.ts';
import { loadOverviewTile } from './overview-tiles.ts';

/** Far enough out for a phone to show the whole world above its sheet. */
const MIN_ZOOM = -1.5;

setWorkerUrl(workerUrl);
addProtocol('overview', async ({ url }, { signal }) => ({ data: await loadOverviewTile(url, signal) }));

export function createMapLibre(options: MapOptions, style: StyleSpecification | string): GlMap {
  return new MapLibreMap({
    ...options,
    style,
    minZoom: MIN_ZOOM,
    attributionControl: { compact: false },
    // The overview's built-up areas reach far beyond their own point, and would vanish with a finely split tile.
    ...(typeof style !== 'string' && { zoomLevelsToOverscale: MAX_ZOOM - 9 }),
    // By default the world must fill the map's height, which keeps far-flung dealers from being seen together.
    transformConstrain: ({ lng, lat }, zoom) => ({
      center: new LngLat(lng, clamp(lat, -MAX_LATITUDE, MAX_LATITUDE)),
      zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM),
    }),
  });
}
