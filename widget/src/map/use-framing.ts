import { useEffect, useRef, useState } from 'preact/hooks';
import { type Bounds, get } from '../api.ts';
import { criteriaOf } from '../search/run-search.ts';
import { radiusInKm } from '../search/units.ts';
import { useWidget, type Widget } from '../widget.ts';
import { boundsAround, circleAround, contains, inset } from './geometry.ts';
import { type GlMap, listen, MAX_ZOOM } from './gl-map.ts';
import { freeBox, projector, showBounds, showPoint } from './view.ts';

/** One dealer alone is shown with its surroundings. */
const CLOSEST_FIT = 12;
const TOWN_ZOOM = 10;

/** The search's circle or box; before a search, the chosen country's dealers or all of them. */
async function subjectOf(widget: Widget, country: string | undefined, signal: AbortSignal): Promise<Bounds | null> {
  const { state } = widget;
  if (state.area?.bounds) return state.area.bounds;
  if (state.area?.origin) {
    const ring = circleAround(state.area.origin, radiusInKm(state));
    const nearest = state.result?.nearest?.address;
    return boundsAround(nearest ? [...ring, [nearest.lng, nearest.lat]] : ring);
  }
  const criteria = state.area ? criteriaOf(state) : { country };
  const { bounds, list } = await get('/v1/consumer/trader/pins', { ...widget.scope, ...criteria }, signal);
  if (!bounds || bounds.west <= bounds.east || bounds.west - bounds.east > 180) return bounds;
  // Dealers on most continents are easier to find on the familiar world map than on a narrower one around the Pacific.
  const longitudes = list.map(({ lng }) => lng);
  return { ...bounds, west: Math.min(...longitudes), east: Math.max(...longitudes) };
}

function revealSelected(map: GlMap, { state }: Widget): void {
  const store = state.selected?.address;
  if (!store) return;
  const zoom = state.area ? map.getZoom() : Math.max(map.getZoom(), TOWN_ZOOM);
  if (zoom > map.getZoom() || !contains(inset(freeBox(map), 110), projector(map)(store))) showPoint(map, store, zoom);
}

interface Framing {
  /** Whether the map has been pointed at its subject yet. */
  framed: boolean;
  /** Whether the visitor has since moved it. */
  moved: boolean;
  setMoved(moved: boolean): void;
}

/** Keeps the map on what the list shows, until the visitor moves it. */
export function useFraming(map: GlMap | undefined): Framing {
  const { widget, area, result, address, selected, radius, units, sheet } = useWidget();
  const [framed, setFramed] = useState(false);
  const [moved, setMoved] = useState(false);
  const [size, setSize] = useState('');
  const firstCountry = useRef(address.country).current;
  const country = !area && (widget.options.country || address.country !== firstCountry) ? address.country : undefined;
  const subject = JSON.stringify([area, area && [radius, units], result?.nearest?.orgunitID, country]);
  const shown = useRef<string>(undefined);

  useEffect(() => {
    if (!map) return;
    const { clientWidth, clientHeight } = map.getContainer();
    const isNew = shown.current !== subject;
    // "Search this area" takes its box from the map, which is thus already in place.
    const stays = moved && (!isNew || area?.bounds);
    if (isNew) setMoved(false);
    if (stays || clientWidth * clientHeight === 0) {
      shown.current = subject;
      return;
    }
    const request = new AbortController();
    const show = (bounds: Bounds | null): void => {
      if (request.signal.aborted) return;
      if (bounds)
        showBounds(map, bounds, area?.bounds ? MAX_ZOOM : CLOSEST_FIT, framed && !selected ? 'glide' : 'jump');
      shown.current = subject;
      setFramed(true);
      revealSelected(map, widget);
    };
    subjectOf(widget, country, request.signal).then(show, () => show(null));
    return () => request.abort();
  }, [map, subject, size, sheet === 'low']);

  useEffect(() => {
    if (map && framed) revealSelected(map, widget);
  }, [selected?.orgunitID]);

  useEffect(() => map && listen(map, ['movestart'], ({ originalEvent }) => originalEvent && setMoved(true)), [map]);
  useEffect(() => map && listen(map, ['resize'], () => setSize(JSON.stringify(freeBox(map)))), [map]);
  return { framed, moved, setMoved };
}
