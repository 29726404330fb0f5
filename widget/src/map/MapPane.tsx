import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { addStyles } from '../ui/styles.ts';
import { useWidget } from '../widget.ts';
import library from './library.css?inline';
import { MapControls } from './MapControls.tsx';
import css from './map.css?inline';
import { Pins } from './Pins.tsx';
import pins from './pins.css?inline';
import { StreetsSwitch } from './StreetsSwitch.tsx';
import { useCircle } from './use-circle.ts';
import { useFraming } from './use-framing.ts';
import { useMap } from './use-map.ts';

addStyles(css + library + pins);

export function MapPane(): VNode {
  const { t } = useWidget();
  const layers = useRef<HTMLDivElement>(null);
  const { map, failed, streetsFailed } = useMap(layers);
  const { framed, moved, setMoved } = useFraming(map);
  const onZoom = (): void => setMoved(true);
  useCircle(map);

  return (
    <div class="map" data-framed={framed}>
      <div ref={layers} class="map-layers" />
      <div class="map-free">
        {map && framed && (
          <>
            <Pins map={map} onZoom={onZoom} />
            <MapControls map={map} moved={moved} onZoom={onZoom} />
            <StreetsSwitch />
          </>
        )}
        {!(map && framed) && !failed && <span class="spinner" />}
        {(failed || streetsFailed) && (
          <p class="map-notice" role="status">
            {t(failed ? 'map.failed' : 'map.streetsFailed')}
          </p>
        )}
      </div>
    </div>
  );
}
