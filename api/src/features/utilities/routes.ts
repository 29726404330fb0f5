import { sql } from 'kysely';
import { toBuffer } from 'qrcode';
import { stdnum } from 'stdnum';
import { z } from 'zod';
import { type Api, cachedFor, publicOperation } from '../../http/api.ts';
import { id, line, numeric } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';

const qrAddress = z
  .url({ protocol: /^https?$/ })
  .refine((url) => Buffer.byteLength(url) <= 2000, 'Must have at most 2,000 bytes')
  .meta({ examples: ['https://example.com'] });

export function utilityRoutes(api: Api, { db, log }: Platform): void {
  api.get(
    '/health-check',
    {
      config: { rateLimit: false },
      schema: {
        ...publicOperation('Utilities', 'checkHealth', 'Check that the database answers', {
          response: { status: 'ok' },
        }),
        response: { 200: z.object({ status: z.string() }) },
      },
    },
    async () => {
      await sql`select 1`.execute(db).catch((err) => {
        log.error({ err }, 'The database does not answer');
        throw new Problem(503, 'database_unavailable', 'The database does not answer.');
      });
      return { status: 'ok' };
    },
  );

  api.get(
    '/v1/utils/validate-abn/:abn',
    {
      schema: {
        ...publicOperation('Utilities', 'validateAbn', "Check an Australian Business Number's check digits", {
          response: { valid: true },
        }),
        params: z.object({ abn: line(30).meta({ examples: ['51824753556'] }) }),
        querystring: z.object({
          excludeOrgunitID: numeric(id)
            .optional()
            .describe('No effect: the public is not told which numbers are in use'),
        }),
        response: { 200: z.object({ valid: z.boolean() }) },
      },
    },
    ({ params }) => ({ valid: stdnum.AU?.abn?.validate(params.abn).isValid === true }),
  );

  api.get(
    '/v1/utils/generate-qrcode',
    {
      config: cachedFor(86_400),
      schema: {
        ...publicOperation('Utilities', 'generateQrCode', 'Draw a QR code of a web address', {
          response: '(PNG data)',
        }),
        querystring: z.object({ url: qrAddress }),
        response: { 200: { content: { 'image/png': { schema: z.unknown() } } } },
      },
    },
    async ({ query }, reply) => reply.type('image/png').send(await toBuffer(query.url, { scale: 6 })),
  );
}
