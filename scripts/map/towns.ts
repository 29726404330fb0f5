import type { Feature } from 'geojson';
import { listedTowns } from './geonames.ts';
import { townNames } from './town-names.ts';

/** The inhabitants that a town needs to be named at each zoom, from 3 on. */
const INHABITANTS_BY_ZOOM = [2_500_000, 600_000, 150_000, 45_000, 15_000, 6_000, 2_000, 0];
const FIRST_ZOOM = 3;
const DISTRICT_ZOOM = 9;

export function townLabels(): Feature[] {
  const labels: Feature[] = [];
  for (const { name, alternateNames, lat, lng, kind, countryCode, population } of listedTowns()) {
    const district = kind === 'PPLX';
    const weight = kind === 'PPLC' ? population * 2 : population;
    const zoom = FIRST_ZOOM + INHABITANTS_BY_ZOOM.findIndex((inhabitants) => weight >= inhabitants);
    labels.push({
      type: 'Feature',
      geometry: { type: 'Point', coordinates: [lng, lat] },
      properties: {
        ...townNames({ name, countryCode, alternateNames }),
        // Rounded values repeat, and a tile stores each value once.
        population: Number(population.toPrecision(2)),
        minZoom: district ? Math.max(zoom, DISTRICT_ZOOM) : zoom,
        ...(district && { district }),
      },
    });
  }
  return labels;
}
