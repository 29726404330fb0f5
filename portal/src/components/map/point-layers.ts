import type { FeatureCollection } from 'geojson';
import type { ExpressionSpecification, Map as MapLibreMap } from 'maplibre-gl';
import type { MapPoint } from './types.ts';

export const POINTS = 'points';

const count: ExpressionSpecification = ['get', 'count'];
const isCluster: ExpressionSpecification = ['>', count, 1];
const isSized: ExpressionSpecification = ['to-boolean', ['get', 'radius']];

export const asGeoJson = (points: MapPoint[], colorOf: (point: MapPoint) => string): FeatureCollection => ({
  type: 'FeatureCollection',
  features: points.map((point) => ({
    type: 'Feature',
    geometry: { type: 'Point', coordinates: [point.lng, point.lat] },
    properties: { id: point.id, count: point.count ?? 1, color: colorOf(point), radius: point.radius },
  })),
});

export function addPointLayers(map: MapLibreMap, data: FeatureCollection, dark: string, cluster: boolean): void {
  map.addSource(POINTS, {
    type: 'geojson',
    data,
    cluster,
    clusterRadius: 44,
    clusterMaxZoom: 14,
    clusterProperties: { count: ['+', count] },
  });
  map.addLayer({
    id: POINTS,
    type: 'circle',
    source: POINTS,
    paint: {
      'circle-color': ['case', isCluster, dark, ['get', 'color']],
      'circle-radius': ['case', isSized, ['get', 'radius'], ['step', count, 8, 2, 14, 100, 18, 1000, 23]],
      'circle-opacity': ['case', isSized, 0.6, 1],
      'circle-stroke-color': ['case', ['any', isCluster, isSized], '#fff', dark],
      'circle-stroke-width': ['case', isSized, 1, 2],
    },
  });
  map.addLayer({
    id: 'point-counts',
    type: 'symbol',
    source: POINTS,
    filter: isCluster,
    layout: {
      'text-field': ['to-string', count],
      'text-font': map.getGlyphs() ? ['Noto Sans Bold'] : ['Bold', 'system-ui', 'sans-serif'],
      'text-size': 12,
      'text-allow-overlap': true,
    },
    paint: { 'text-color': '#fff' },
  });
}
