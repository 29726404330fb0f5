import { readFile } from 'node:fs/promises';
import staticFiles from '@fastify/static';
import { type Api, cachedFor } from '../../http/api.ts';
import { packagePath } from '../../platform/package-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { serveBuiltAssets } from './built-assets.ts';
import { portalRoutes } from './portal-routes.ts';
import { publicFileRoutes } from './public-file-routes.ts';

export async function assetRoutes(app: Api, { config, files }: Platform): Promise<void> {
  await serveBuiltAssets(app, '/-/widget/assets/', 'dist/widget/assets');
  await app.register(staticFiles, {
    prefix: '/-/map/',
    root: packagePath('dist/map'),
    maxAge: '7d',
    index: false,
    decorateReply: false,
    suppressWarning: true,
  });

  publicFileRoutes(app, files);
  await portalRoutes(app, config);

  // It names this build's assets, so it must not outlive an upgrade for long.
  app.get('/widget.js', { config: cachedFor(60), schema: { hide: true } }, async (_request, reply) =>
    reply.type('text/javascript; charset=utf-8').send(await readFile(packagePath('dist/widget/widget.js'))),
  );
}
