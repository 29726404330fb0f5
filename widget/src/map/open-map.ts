import type { Translate } from '../texts.ts';
import type { Camera } from './geometry.ts';
import { type Engine, type GlMap, MAX_ZOOM } from './gl-map.ts';

const PATIENCE_MS = 30_000;

interface Setting {
  parent: HTMLElement;
  camera: Camera;
  /** Inside someone's page, the wheel and one finger scroll that page. */
  embedded: boolean;
  t: Translate;
}

/** MapLibre's keys, then Mapbox's. */
const libraryTexts = (t: Translate): Record<string, string> => ({
  'Map.Title': t('map.title'),
  'CooperativeGesturesHandler.WindowsHelpText': t('map.wheelHint', { key: t('map.controlKey') }),
  'CooperativeGesturesHandler.MacHelpText': t('map.wheelHint', { key: '⌘' }),
  'CooperativeGesturesHandler.MobileHelpText': t('map.touchHint'),
  'ScrollZoomBlocker.CtrlMessage': t('map.wheelHint', { key: t('map.controlKey') }),
  'ScrollZoomBlocker.CmdMessage': t('map.wheelHint', { key: '⌘' }),
  'TouchPanBlocker.Message': t('map.touchHint'),
});

/** Gives a map that is ready to show, in a hidden layer of its own. The signal removes it again. */
export async function openMap(
  engine: Engine,
  { parent, camera, embedded, t }: Setting,
  signal: AbortSignal,
): Promise<GlMap> {
  const container = parent.appendChild(Object.assign(document.createElement('div'), { className: 'map-layer' }));
  signal.addEventListener('abort', () => container.remove());

  const options = {
    container,
    ...camera,
    maxZoom: MAX_ZOOM,
    maxPitch: 0,
    dragRotate: false,
    cooperativeGestures: embedded,
    locale: libraryTexts(t),
  };
  const map = await engine.create(options, signal);
  const sizes = new ResizeObserver(() => container.clientWidth > 0 && map.resize());
  sizes.observe(container);
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    map.remove();
  });
  map.touchZoomRotate.disableRotation();
  map.keyboard.disableRotation();

  return new Promise((resolve, reject) => {
    map.once(engine.readyAt, () => resolve(map));
    map.once('error', ({ error }) => reject(error));
    setTimeout(() => reject(new Error('The map took too long to load')), PATIENCE_MS);
  });
}
