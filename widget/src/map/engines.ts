import type { Locator } from '../api.ts';
import { loadScript } from '../ui/load-script.ts';
import type { Engine, GlMap } from './gl-map.ts';
import { overviewStyle } from './overview-style.ts';
import { loadTileIndex } from './overview-tiles.ts';

declare const mapboxgl: { Map: new (options: object) => GlMap };

/** Spares a browser that cannot draw the map its download. */
function requireWebGl(): void {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) throw new Error('WebGL 2 is not available');
  context.getExtension('WEBGL_lose_context')?.loseContext();
}

/** The built-in map, which needs nobody's consent. */
export const overviewEngine = (language: string): Engine => ({
  readyAt: 'style.load',
  async create(options, signal) {
    requireWebGl();
    const [{ createMapLibre }, index] = await Promise.all([import('./maplibre.ts'), loadTileIndex(signal)]);
    signal.throwIfAborted();
    return createMapLibre(options, overviewStyle(index, language));
  },
});

export const streetsEngine = (streets: NonNullable<Locator['streets']>, language: string): Engine => ({
  readyAt: 'load',
  async create(options, signal) {
    if (streets.provider === 'maplibre') {
      const { createMapLibre } = await import('./maplibre.ts');
      signal.throwIfAborted();
      return createMapLibre(options, streets.styleUrl);
    }
    await loadScript(streets.scriptUrl);
    signal.throwIfAborted();
    const map = new mapboxgl.Map({
      ...options,
      language,
      style: streets.styleUrl,
      accessToken: streets.accessToken,
      projection: 'mercator',
    });
    options.container.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href: streets.styleSheetUrl }),
    );
    return map;
  },
});
