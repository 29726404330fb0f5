import staticFiles from '@fastify/static';
import type { Api } from '../../http/api.ts';
import { packagePath } from '../../platform/package-files.ts';

/** A build names its files by their content, so they are cached for good. Only the licences keep their name. */
export async function serveBuiltAssets(app: Api, prefix: string, folder: string): Promise<void> {
  await app.register(staticFiles, {
    prefix,
    root: packagePath(folder),
    maxAge: '1y',
    immutable: true,
    setHeaders(reply, path) {
      if (path.endsWith('LICENSES.md')) reply.header('cache-control', 'no-cache');
    },
    index: false,
    decorateReply: false,
    suppressWarning: true,
  });
}
