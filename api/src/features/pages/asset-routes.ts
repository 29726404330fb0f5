import { readFile } from 'node:fs/promises';
import staticFiles from '@fastify/static';
import { type Api, cachedFor } from '../../http/api.ts';
import { PUBLIC_FILES_PATH, publicFilesFolder } from '../../platform/files.ts';
import { packagePath } from '../../platform/package-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { portalRoutes } from './portal-routes.ts';

const FOR_EVER = { maxAge: '1y', immutable: true };

export async function assetRoutes(app: Api, { config }: Platform): Promise<void> {
  const folders = [
    { prefix: '/-/widget/assets/', root: packagePath('dist/widget/assets'), ...FOR_EVER },
    { prefix: '/-/map/', root: packagePath('dist/map'), maxAge: '7d' },
    { prefix: PUBLIC_FILES_PATH, root: publicFilesFolder(config.DATA_DIR), ...FOR_EVER },
  ];
  for (const folder of folders) {
    await app.register(staticFiles, { ...folder, index: false, decorateReply: false, suppressWarning: true });
  }

  await portalRoutes(app, config);

  // It names this build's assets, so it must not outlive an upgrade for long.
  app.get('/widget.js', { config: cachedFor(60), schema: { hide: true } }, async (_request, reply) =>
    reply.type('text/javascript; charset=utf-8').send(await readFile(packagePath('dist/widget/widget.js'))),
  );
}
