import { z } from 'zod';
import { actorBrand } from '../../core/scope.ts';
import { type Api, type Example, type Operation, securedOperation } from '../../http/api.ts';
import { brandQuery, idParams, line } from '../../http/fields.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { LIMITS } from '../../platform/spreadsheets/table.ts';
import { exportStores, storeTemplate } from '../store-import/export-stores.ts';
import { SPREADSHEET, sendSpreadsheet } from './downloads.ts';
import { CSV, FILE, SHEET_URL } from './examples.ts';
import { fetchList } from './fetch-list.ts';
import { downloadQuery, listUrl, storeFile } from './schemas.ts';
import { describeFile, FILE_DAYS, getFile, keepFile } from './store-files.ts';

export const IMPORT_LIMIT = { rateLimit: { max: 100, timeWindow: '10 minutes' } };

export const importOperation = (operationId: string, summary: string, example?: Example): Operation =>
  securedOperation('stores.manage', 'Store imports', operationId, summary, example);

export function storeFileRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;

  api.post(
    '/v1/store-files',
    {
      config: IMPORT_LIMIT,
      bodyLimit: LIMITS.fileMegabytes * MEGABYTE,
      schema: {
        ...importOperation('uploadStoreFile', `Upload a store list (CSV, TSV, XLSX or GeoJSON) for ${FILE_DAYS} days`, {
          request: CSV,
          response: FILE,
        }),
        ...FILE_UPLOAD,
        querystring: brandQuery.extend({ name: line(255).min(1).default('stores').describe('Shown in the history') }),
        body: fileBody,
        response: { 201: storeFile },
      },
    },
    async ({ actor, query, body }, reply) => {
      const brand = await actorBrand(db, actor, query.brand);
      const file = await keepFile(platform, { brandId: brand.id, name: query.name, url: null }, body);
      return reply.status(201).send(describeFile(file));
    },
  );

  api.post(
    '/v1/store-files/fetch',
    {
      config: IMPORT_LIMIT,
      schema: {
        ...importOperation('fetchStoreFile', 'Fetch a store list from an address, instead of uploading it', {
          request: { url: SHEET_URL },
          response: { ...FILE, name: 'example.com', url: SHEET_URL },
        }),
        querystring: brandQuery,
        body: z.strictObject({ url: listUrl }),
        response: { 201: storeFile },
      },
    },
    async ({ actor, query, body: { url } }, reply) => {
      const brand = await actorBrand(db, actor, query.brand);
      const bytes = await fetchList(config, url);
      const file = await keepFile(platform, { brandId: brand.id, name: new URL(url).hostname, url }, bytes);
      return reply.status(201).send(describeFile(file));
    },
  );

  api.get(
    '/v1/store-files/:id',
    {
      schema: {
        ...importOperation('getStoreFile', "Get a store list's columns, with samples", { response: FILE }),
        params: idParams,
        response: { 200: storeFile },
      },
    },
    async ({ actor, params }) => describeFile(await getFile(db, actor, params.id, clock())),
  );

  api.get(
    '/v1/store-files/export',
    {
      config: IMPORT_LIMIT,
      schema: {
        ...importOperation('exportStoreFile', "Download a brand's stores as a list that imports back unchanged", {
          response: 'ID,Store name,…',
        }),
        querystring: brandQuery.extend(downloadQuery.shape),
        response: SPREADSHEET,
      },
    },
    async ({ actor, query: { brand: slug, format } }, reply) => {
      const brand = await actorBrand(db, actor, slug);
      return sendSpreadsheet(reply, `${brand.slug}-stores`, format, (await exportStores(db, brand.id, format)).content);
    },
  );

  api.get(
    '/v1/store-files/template',
    {
      schema: {
        ...importOperation('getStoreFileTemplate', 'Download a store list with all columns and a fictional row', {
          response: 'ID,Store name,…',
        }),
        querystring: downloadQuery,
        response: SPREADSHEET,
      },
    },
    async ({ query: { format } }, reply) =>
      sendSpreadsheet(reply, 'stores-template', format, await storeTemplate(format)),
  );
}
