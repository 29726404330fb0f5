import { z } from 'zod';
import { type Api, securedOperation } from '../../http/api.ts';
import { country, instant, listOf, wholeList } from '../../http/fields.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import type { Platform } from '../../platform/platform.ts';
import { downloadPostcodes, listPostcodeTables, uploadPostcodes } from './load-postcodes.ts';
import { MOST_BYTES } from './postcode-sources.ts';

const postcodeTable = z
  .object({
    country: z.string(),
    postcodes: z.int().nullable().describe('Null for a built-in table'),
    loadedAt: instant.nullable().describe('Null for a built-in table'),
  })
  .meta({ id: 'PostcodeTable' });

const postcodeReport = z
  .object({
    countries: z.array(z.object({ country: z.string(), postcodes: z.int(), rows: z.int() })),
    skipped: z.int(),
    faults: z.array(z.string()).describe('Why the first few rows were skipped'),
  })
  .meta({ id: 'PostcodeReport' });

const REPORT = { countries: [{ country: 'DE', postcodes: 8172, rows: 16_477 }], skipped: 0, faults: [] };
const LIMITED = { rateLimit: { max: 60, timeWindow: '10 minutes' } };

export function postcodeRoutes(api: Api, platform: Platform): void {
  api.get(
    '/v1/postcode-tables',
    {
      schema: {
        ...securedOperation('stores.manage', 'Places', 'listPostcodeTables', 'List the countries that have postcodes', {
          response: wholeList([{ country: 'DE', postcodes: 8172, loadedAt: '2026-05-04T09:30:00.000Z' }]),
        }),
        response: { 200: listOf(postcodeTable) },
      },
    },
    async () => wholeList(await listPostcodeTables(platform.db)),
  );

  api.post(
    '/v1/postcode-tables',
    {
      bodyLimit: MOST_BYTES,
      config: LIMITED,
      schema: {
        ...securedOperation(
          'stores.manage',
          'Places',
          'uploadPostcodes',
          'Load postcodes from a GeoNames .txt or .zip',
          {
            request: '(the file)',
            response: REPORT,
          },
        ),
        description: 'Only those who work for every brand may replace a table in this way.',
        ...FILE_UPLOAD,
        body: fileBody,
        response: { 201: postcodeReport },
      },
    },
    async ({ actor, body }, reply) => reply.status(201).send(await uploadPostcodes(platform, actor, body)),
  );

  api.post(
    '/v1/postcode-tables/download',
    {
      config: LIMITED,
      schema: {
        ...securedOperation(
          'stores.manage',
          'Places',
          'downloadPostcodes',
          "Load a country's postcodes from GeoNames",
          {
            request: { country: 'DE' },
            response: REPORT,
          },
        ),
        body: z.strictObject({ country }),
        response: { 201: postcodeReport },
      },
    },
    async ({ actor, body }, reply) => reply.status(201).send(await downloadPostcodes(platform, actor, body.country)),
  );
}
