import type { Bounds } from '../api.ts';
import type { Point } from '../state.ts';
import { type Box, cameraFor, nearestCopy, wrapBounds } from './geometry.ts';
import type { GlMap } from './gl-map.ts';

/** Room for the pins at the edge, which stand above their point. */
const MARGIN = { side: 32, top: 56, bottom: 30 };

export function wholeBox(map: GlMap): Box {
  const { clientWidth, clientHeight } = map.getContainer();
  return { left: 0, top: 0, right: clientWidth, bottom: clientHeight };
}

/** The part of the map that the panel leaves free. The style sheet lays an element over just that. */
export function freeBox(map: GlMap): Box {
  const free = map.getContainer().closest('.map')?.querySelector<HTMLElement>('.map-free');
  if (!free) return wholeBox(map);
  const { offsetLeft: left, offsetTop: top } = free;
  return { left, top, right: left + free.offsetWidth, bottom: top + free.offsetHeight };
}

/** Places points on the copy of the world that is in the middle of the free part. */
export function projector(map: GlMap): (point: Point) => { x: number; y: number } {
  const { left, right, top } = freeBox(map);
  const middle = map.unproject([(left + right) / 2, top]).lng;
  return ({ lat, lng }) => map.project([nearestCopy(lng, middle), lat]);
}

export function boundsOf(map: GlMap, { left, top, right, bottom }: Box): Bounds {
  const [topLeft, bottomRight] = [map.unproject([left, top]), map.unproject([right, bottom])];
  return wrapBounds({ west: topLeft.lng, south: bottomRight.lat, east: bottomRight.lng, north: topLeft.lat });
}

export function showBounds(map: GlMap, bounds: Bounds, maxZoom: number, motion: 'glide' | 'jump' = 'glide'): void {
  const { left, top, right, bottom } = freeBox(map);
  const part = {
    left: left + MARGIN.side,
    top: top + MARGIN.top,
    right: right - MARGIN.side,
    bottom: bottom - MARGIN.bottom,
  };
  const { right: width, bottom: height } = wholeBox(map);
  const camera = cameraFor(bounds, part, { width, height }, maxZoom);
  // A long glide would load the tiles of everything on the way.
  const near =
    Math.abs(camera.zoom - map.getZoom()) < 5 && Math.abs(map.project(camera.center).x - width / 2) < 2 * width;
  if (motion === 'glide' && near) map.easeTo({ ...camera, duration: 500 });
  else map.jumpTo(camera);
}

export const showPoint = (map: GlMap, { lat, lng }: Point, zoom: number): void =>
  showBounds(map, { west: lng, south: lat, east: lng, north: lat }, zoom);
