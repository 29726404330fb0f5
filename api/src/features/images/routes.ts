import { z } from 'zod';
import { forbidden } from '../../core/actor.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import { savePublicFile } from '../../platform/files/public-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { redraw } from './redraw.ts';

export function imageRoutes(api: Api, { files }: Platform): void {
  api.post(
    '/v1/images',
    {
      bodyLimit: 20 * MEGABYTE,
      config: { rateLimit: { max: 200, timeWindow: '10 minutes' } },
      // Anyone can open a consumer's account, and a public picture cannot be erased with it.
      async preParsing({ actor }) {
        if (actor.reach === 'SELF') throw forbidden('Consumers cannot publish pictures.');
      },
      schema: {
        ...securedOperation('profile', 'Files', 'uploadImage', 'Store a PNG, JPEG, WebP or SVG for a record to use', {
          request: '(the file)',
          response: { url: '/-/files/3f7a9c0e5b2d4a61c8e0f1a2b3c4d5e6.webp' },
        }),
        ...FILE_UPLOAD,
        body: fileBody,
        response: { 201: z.object({ url: z.string().describe('Anyone who has it can see the picture') }) },
      },
    },
    async ({ body }, reply) => reply.status(201).send({ url: await savePublicFile(files, await redraw(body), 'webp') }),
  );
}
