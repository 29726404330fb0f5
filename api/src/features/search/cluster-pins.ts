import { Extent } from '../../platform/extent.ts';
import { type Box, boxHolds, distanceKm, WORLD } from '../../platform/sphere.ts';
import { type Search, visitMatches } from './find-matches.ts';
import type { Area } from './packed-entries.ts';
import { type Cluster, PinGrid } from './pin-grid.ts';
import type { Pin, Pins } from './schemas.ts';

/** At this zoom, or this close, zooming in no longer parts stores, so their pin names them. */
const STACK = { zoom: 16, km: 0.05, mostNames: 100 };

function pinOf({ entries, latSum, lngSum, west, south, east, north }: Cluster, zoom: number): Pin {
  const km = distanceKm({ lat: south, lng: west }, { lat: north, lng: east });
  const named = zoom >= STACK.zoom || km < STACK.km ? entries.toSorted((a, b) => a.storeId - b.storeId) : [];
  return {
    lat: latSum / entries.length,
    lng: lngSum / entries.length,
    count: entries.length,
    bounds: { west, south, east, north },
    stores: named
      .slice(0, STACK.mostNames)
      .map(({ storeId, facets }) => ({ orgunitID: storeId, displayname: facets.name, erpusage: facets.tier })),
  };
}

export function clusterPins(search: Search, area: Area, zoom: number, viewport: Box = WORLD): Pins {
  const grid = new PinGrid(Math.min(zoom, 22));
  const extent = new Extent();
  visitMatches(search, area, (match) => {
    extent.add(match);
    if (boxHolds(viewport, match)) grid.add(match);
  });
  const list = grid.clusters().map((cluster) => pinOf(cluster, zoom));
  return { list, total: list.length, bounds: extent.box() };
}
