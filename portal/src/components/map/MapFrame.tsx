import 'maplibre-gl/dist/maplibre-gl.css';
import './map.css';
import { Button } from '@mantine/core';
import { IconMapOff, IconRoad } from '@tabler/icons-react';
import { Map as MapLibreMap, NavigationControl } from 'maplibre-gl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useSite } from '../../app/site.ts';
import { createStore, useStore } from '../../lib/store.ts';
import { commonText, useLanguage, useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { EmptyState } from '../page/EmptyState.tsx';
import { loadOverview, loadStreets } from './styles.ts';

/** The choice holds for all maps until the portal is closed. */
const streetsWanted = createStore(false);

function createMap(container: HTMLElement, label: string): MapLibreMap {
  const map = new MapLibreMap({
    container,
    center: [10, 30],
    zoom: 0.5,
    maxZoom: 18,
    maxPitch: 0,
    dragRotate: false,
    cooperativeGestures: true,
    attributionControl: { compact: false },
    locale: {
      'Map.Title': label,
      'NavigationControl.ZoomIn': commonText('map.zoomIn'),
      'NavigationControl.ZoomOut': commonText('map.zoomOut'),
      'CooperativeGesturesHandler.WindowsHelpText': commonText('map.wheelHint', { key: commonText('map.controlKey') }),
      'CooperativeGesturesHandler.MacHelpText': commonText('map.wheelHint', { key: '⌘' }),
      'CooperativeGesturesHandler.MobileHelpText': commonText('map.touchHint'),
    },
  });
  map.touchZoomRotate.disableRotation();
  map.keyboard.disableRotation();
  return map.addControl(new NavigationControl({ showCompass: false }));
}

interface Props {
  label: string;
  height?: number | string;
  children(map: MapLibreMap): ReactNode;
}

export function MapFrame({ label, height, children }: Props): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { streets } = useSite();
  const showStreets = useStore(streetsWanted);
  const container = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<MapLibreMap>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    try {
      const created = createMap(container.current as HTMLElement, label);
      setMap(created);
      return () => created.remove();
    } catch {
      // The browser has no WebGL.
      setFailed(true);
    }
  }, [label]);

  useEffect(() => {
    if (!map) return;
    let wanted = true;
    (showStreets && streets ? loadStreets(streets) : loadOverview(language)).then(
      (style) => wanted && map.setStyle(style, { diff: false }),
      () => {
        if (!showStreets) return setFailed(true);
        toast.warning(commonText('map.streetsFailed'));
        streetsWanted.set(false);
      },
    );
    return () => {
      wanted = false;
    };
  }, [map, showStreets, streets, language]);

  if (failed) return <EmptyState compact icon={IconMapOff} title={t('map.unavailable')} />;
  return (
    <div className="map" style={{ height }}>
      <div ref={container} className="map-canvas" />
      {streets && (
        <Button
          className="map-streets"
          variant="default"
          size="xs"
          leftSection={<IconRoad size={16} aria-hidden />}
          onClick={() => streetsWanted.set(!showStreets)}
        >
          {showStreets ? t('map.hideStreets') : t('map.showStreets', { host: streets.host })}
        </Button>
      )}
      {map && children(map)}
    </div>
  );
}
