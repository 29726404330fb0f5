import { readFile } from 'node:fs/promises';
import staticFiles from '@fastify/static';
import { type Api, cachedFor } from '../../http/api.ts';
import { packagePath } from '../../platform/package-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { portalRoutes } from './portal-routes.ts';
import { publicFileRoutes } from './public-file-routes.ts';

export async function assetRoutes(app: Api, { config, files }: Platform): Promise<void> {
  const folders = [
    { prefix: '/-/widget/assets/', root: packagePath('dist/widget/assets'), maxAge: '1y', immutable: true },
    { prefix: '/-/map/', root: packagePath('dist/map'), maxAge: '7d' },
  ];
  for (const folder of folders) {
    await app.register(staticFiles, { ...folder, index: false, decorateReply: false, suppressWarning: true });
  }

  publicFileRoutes(app, files);
  await portalRoutes(app, config);

  // It names this build's assets, so it must not outlive an upgrade for long.
  app.get('/widget.js', { config: cachedFor(60), schema: { hide: true } }, async (_request, reply) =>
    reply.type('text/javascript; charset=utf-8').send(await readFile(packagePath('dist/widget/widget.js'))),
  );
}
