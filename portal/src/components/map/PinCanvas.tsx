import { type LngLat, type Map as MapLibreMap, Marker } from 'maplibre-gl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { commonText } from '../../lib/texts.ts';
import { MapFrame } from './MapFrame.tsx';
import type { PinMapProps } from './types.ts';

const TOWN_ZOOM = 11;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function createMarker(movable: boolean): Marker {
  const element = Object.assign(document.createElement('div'), { className: 'map-pin', tabIndex: movable ? 0 : -1 });
  element.role = movable ? 'button' : 'img';
  element.ariaLabel = commonText(movable ? 'map.movablePin' : 'map.pin');
  return new Marker({ element, anchor: 'bottom', draggable: movable });
}

function Pin({ map, value, onChange }: PinMapProps & { map: MapLibreMap }): ReactNode {
  const [marker] = useState(() => createMarker(Boolean(onChange)));
  const { lat, lng } = value ?? {};
  const moveTo = useEffectEvent((place: LngLat) =>
    onChange?.({ lat: Number(place.lat.toFixed(6)), lng: Number(place.wrap().lng.toFixed(6)) }),
  );

  useEffect(() => {
    function nudge(event: KeyboardEvent): void {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      // The map would pan, and the marker would take a step of its own.
      event.stopImmediatePropagation();
      const { x, y } = map.project(marker.getLngLat());
      const step = event.shiftKey ? 40 : 5;
      moveTo(map.unproject([x + arrow[0] * step, y + arrow[1] * step]));
    }
    const element = marker.getElement();
    const subscriptions = [
      marker.on('dragend', () => moveTo(marker.getLngLat())),
      map.on('click', ({ lngLat, originalEvent }) => originalEvent.target !== element && moveTo(lngLat)),
    ];
    element.addEventListener('keydown', nudge, { capture: true });
    return () => {
      for (const subscription of subscriptions) subscription.unsubscribe();
      element.removeEventListener('keydown', nudge, { capture: true });
      marker.remove();
    };
  }, [map, marker]);

  useEffect(() => {
    if (lat === undefined || lng === undefined) return void marker.remove();
    const isNew = !marker.getElement().isConnected;
    marker.setLngLat([lng, lat]);
    if (isNew) marker.addTo(map);
    if (isNew || !map.getBounds().contains([lng, lat]))
      map.jumpTo({ center: [lng, lat], zoom: Math.max(map.getZoom(), TOWN_ZOOM) });
  }, [map, marker, lat, lng]);

  return null;
}

export default function PinCanvas(props: PinMapProps): ReactNode {
  return (
    <MapFrame label={props.label} height={props.height}>
      {(map) => <Pin {...props} map={map} />}
    </MapFrame>
  );
}
