import { useEffect, useState } from 'preact/hooks';
import type { Params, Pin } from '../api.ts';
import { criteriaOf } from '../search/run-search.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import { inset } from './geometry.ts';
import { type GlMap, listen } from './gl-map.ts';
import { boundsOf, wholeBox } from './view.ts';

/** Pins just outside the map are ready when it is dragged. */
const LOOK_AHEAD_PX = 160;
const SETTLE_MS = 60;

function viewOf(map: GlMap): Params {
  const { west, south, east, north } = boundsOf(map, inset(wholeBox(map), -LOOK_AHEAD_PX));
  return { zoom: Math.max(0, map.getZoom()).toFixed(1), viewport: [west, south, east, north] };
}

/** The search's dealers in and around the view, clustered by the server. */
export function usePins(map: GlMap): Pin[] {
  const { widget } = useWidget();
  const [view, setView] = useState(() => viewOf(map));
  useEffect(() => {
    setView(viewOf(map));
    return listen(map, ['moveend'], () => setView(viewOf(map)));
  }, [map]);
  return (
    useAnswer('/v1/consumer/trader/pins', { ...widget.scope, ...criteriaOf(widget.state), ...view }, SETTLE_MS).answer
      ?.list ?? []
  );
}
