import type { GeoJSONSource } from 'maplibre-gl';
import { useEffect } from 'preact/hooks';
import { radiusInKm } from '../search/units.ts';
import { useWidget } from '../widget.ts';
import { circleAround } from './geometry.ts';
import type { GlMap } from './gl-map.ts';

const ID = 'dealerhub-radius';

/** Draws the search's radius in the theme's secondary colour. */
export function useCircle(map: GlMap | undefined): void {
  const { area, radius, units } = useWidget();

  useEffect(() => {
    if (!map) return;
    const rings = area?.origin && !area.bounds ? [[circleAround(area.origin, radiusInKm({ radius, units }))]] : [];
    const data = { type: 'MultiPolygon' as const, coordinates: rings };
    const source = map.getSource<GeoJSONSource>(ID);
    if (source) return void source.setData(data);

    const colour = resolvedColour(map.getContainer());
    map.addSource(ID, { type: 'geojson', data });
    map.addLayer({
      id: `${ID}-fill`,
      type: 'fill',
      source: ID,
      paint: { 'fill-color': colour, 'fill-opacity': 0.02 },
    });
    map.addLayer({
      id: ID,
      type: 'line',
      source: ID,
      paint: { 'line-color': colour, 'line-opacity': 0.5, 'line-width': 1.5, 'line-dasharray': [3, 2] },
    });
  }, [map, area, radius, units]);
}

/** A theme may use any CSS colour, of which the map libraries know only some. Painting it gives its RGB values. */
function resolvedColour(element: Element): string {
  const brush = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  brush.fillStyle = getComputedStyle(element).getPropertyValue('--secondary');
  brush.fillRect(0, 0, 1, 1);
  return `rgb(${brush.getImageData(0, 0, 1, 1).data.slice(0, 3).join()})`;
}
