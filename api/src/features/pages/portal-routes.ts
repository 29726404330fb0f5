import { readFile } from 'node:fs/promises';
import type { Config } from '../../config.ts';
import type { Api } from '../../http/api.ts';
import { packagePath } from '../../platform/package-files.ts';
import { serveBuiltAssets } from './built-assets.ts';
import { policyOf, serviceOrigins } from './content-policy.ts';

const VIDEO_PLAYERS = ['https://www.youtube-nocookie.com', 'https://player.vimeo.com'];

/** Scripts come only from us and the configured services. Pictures, videos and a map style's tiles may be anywhere. */
function portalPolicy(config: Config): string {
  // The locator's preview draws its streets with Mapbox's own script.
  const { recaptcha, mapScript, mapStyleSheet, mapStyle } = serviceOrigins(config);
  return policyOf({
    'default-src': ["'self'"],
    // The barcode reader is WebAssembly.
    'script-src': ["'self'", "'wasm-unsafe-eval'", ...recaptcha, ...mapScript],
    // Mantine writes the theme and its responsive rules into style elements.
    'style-src': ["'self'", "'unsafe-inline'", ...mapStyleSheet],
    'connect-src': ["'self'", 'https:', ...recaptcha, ...mapStyle],
    'img-src': ["'self'", 'https:', 'data:', 'blob:'],
    'worker-src': ["'self'", 'blob:'],
    'media-src': ["'self'", 'https:', 'blob:'],
    'frame-src': ["'self'", ...VIDEO_PLAYERS, ...recaptcha],
    'frame-ancestors': ["'none'"],
    'form-action': ["'self'"],
    'base-uri': ["'none'"],
    'object-src': ["'none'"],
  });
}

/** Every path under /portal gets the same page, whose script picks the screen. */
export async function portalRoutes(app: Api, config: Config): Promise<void> {
  await serveBuiltAssets(app, '/portal/assets/', 'dist/portal/assets');

  const policy = portalPolicy(config);
  for (const path of ['/portal', '/portal/*']) {
    app.get(path, { schema: { hide: true } }, async (_request, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .header('content-security-policy', policy)
        .send(await readFile(packagePath('dist/portal/index.html'))),
    );
  }
}
