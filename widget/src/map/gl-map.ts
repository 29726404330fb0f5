import type { Map as MapLibreMap } from 'maplibre-gl';
import type { Camera } from './geometry.ts';

/** The part of a map that MapLibre and Mapbox GL have in common. Nothing else of either is used. */
export type GlMap = Pick<
  MapLibreMap,
  | 'addLayer'
  | 'addSource'
  | 'easeTo'
  | 'getCanvas'
  | 'getCanvasContainer'
  | 'getCenter'
  | 'getContainer'
  | 'getSource'
  | 'getZoom'
  | 'jumpTo'
  | 'keyboard'
  | 'off'
  | 'on'
  | 'once'
  | 'project'
  | 'remove'
  | 'resize'
  | 'touchZoomRotate'
  | 'unproject'
>;

export interface MapOptions {
  container: HTMLElement;
  center: [number, number];
  zoom: number;
  maxZoom: number;
  maxPitch: number;
  dragRotate: boolean;
  cooperativeGestures: boolean;
  locale: Record<string, string>;
}

export interface Engine {
  create(options: MapOptions, signal: AbortSignal): Promise<GlMap>;
  /** The event after which the map may be shown. */
  readyAt: 'style.load' | 'load';
}

export const MAX_ZOOM = 18;

export const cameraOf = (map: GlMap): Camera => ({ center: map.getCenter().toArray(), zoom: map.getZoom() });

/** Calls the listener until the returned function is called. */
export function listen(
  map: GlMap,
  events: ('move' | 'moveend' | 'movestart' | 'resize')[],
  listener: (event: { originalEvent?: unknown }) => void,
): () => void {
  for (const event of events) map.on(event as 'move', listener);
  return () => {
    for (const event of events) map.off(event as 'move', listener);
  };
}
