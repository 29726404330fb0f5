import { z } from 'zod';
import type { Api } from '../../http/api.ts';
import { sendStoredFile } from '../../http/stored-files.ts';
import { type FileStore, isFileName } from '../../platform/files/file-store.ts';
import { PUBLIC_FILES_PATH, PUBLIC_MEDIA_TYPES, publicFileName } from '../../platform/files/public-files.ts';
import { notFound } from '../../platform/problem.ts';

/** The server's default content security policy keeps a script in an SVG from running. */
export function publicFileRoutes(app: Api, files: FileStore): void {
  app.get(
    `${PUBLIC_FILES_PATH}:name`,
    { schema: { hide: true, params: z.object({ name: z.string() }) } },
    async ({ params }, reply) => {
      const name = publicFileName(params.name);
      const [, mediaType] = Object.entries(PUBLIC_MEDIA_TYPES).find(([ending]) => name.endsWith(`.${ending}`)) ?? [];
      if (!mediaType || !isFileName(name)) throw notFound('file');
      const headers = { 'content-type': mediaType, 'cache-control': 'public, max-age=31536000, immutable' };
      return sendStoredFile(reply, files, name, headers);
    },
  );
}
