import { CloseButton, Stack, useMantineTheme } from '@mantine/core';
import { type GeoJSONSource, LngLatBounds, type MapLayerMouseEvent, type Map as MapLibreMap } from 'maplibre-gl';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useT } from '../../lib/texts.ts';
import { TONE_COLORS } from '../StatusBadge.tsx';
import { MapFrame } from './MapFrame.tsx';
import { addPointLayers, asGeoJson, POINTS } from './point-layers.ts';
import type { MapPoint, PointsMapProps } from './types.ts';

function Points<Point extends MapPoint>(props: PointsMapProps<Point> & { map: MapLibreMap }): ReactNode {
  const { map, points, renderPoint, onViewChange } = props;
  const t = useT();
  const { colors, other } = useMantineTheme();
  const [chosenIDs, setChosenIDs] = useState<MapPoint['id'][]>([]);
  const chosen = points.filter(({ id }) => chosenIDs.includes(id));

  const data = useEffectEvent(() =>
    asGeoJson(points, ({ tone }) => (tone ? colors[TONE_COLORS[tone]][5] : other.primary)),
  );
  const addLayers = useEffectEvent(() => addPointLayers(map, data(), other.dark, !props.unclustered));
  const reportView = useEffectEvent(() => {
    const [[west, south], [east, north]] = map.getBounds().toArray();
    onViewChange?.({ west, south, east, north, zoom: map.getZoom() });
  });

  useEffect(() => {
    function choose({ features = [], lngLat }: MapLayerMouseEvent): void {
      if (features[0]?.properties.count > 1) map.easeTo({ center: lngLat, zoom: map.getZoom() + 2 });
      // Several points may share a place.
      else setChosenIDs(features.map(({ properties }) => properties.id));
    }
    const subscriptions = [
      map.on('style.load', () => addLayers()),
      map.on('moveend', () => reportView()),
      map.on('click', POINTS, choose),
      map.on('mouseenter', POINTS, () => map.getCanvas().style.setProperty('cursor', 'pointer')),
      map.on('mouseleave', POINTS, () => map.getCanvas().style.removeProperty('cursor')),
    ];
    return () => {
      for (const subscription of subscriptions) subscription.unsubscribe();
    };
  }, [map]);

  const framed = useRef<string>(undefined);
  useEffect(() => {
    map.getSource<GeoJSONSource>(POINTS)?.setData(data());
    const bounds = points.reduce((all, { lng, lat }) => all.extend([lng, lat]), new LngLatBounds());
    const key = props.frameKey ?? (bounds.isEmpty() ? '' : bounds.toString());
    if (bounds.isEmpty() || key === framed.current) return;
    framed.current = key;
    map.fitBounds(bounds, { padding: 56, maxZoom: 11, animate: false });
  }, [map, points, props.frameKey]);

  if (!renderPoint || chosen.length === 0) return null;
  return (
    <div className="surface map-card">
      <Stack flex={1} miw={0} gap="sm">
        {chosen.map((point) => (
          <div key={point.id}>{renderPoint(point)}</div>
        ))}
      </Stack>
      <CloseButton aria-label={t('close')} onClick={() => setChosenIDs([])} />
    </div>
  );
}

export default function PointsCanvas<Point extends MapPoint>(props: PointsMapProps<Point>): ReactNode {
  return (
    <MapFrame label={props.label} height={props.height}>
      {(map) => <Points {...props} map={map} />}
    </MapFrame>
  );
}
