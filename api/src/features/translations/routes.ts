import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { offeredLanguages } from '../../core/brand-texts.ts';
import { actorBrand } from '../../core/scope.ts';
import { type Api, type Example, type Operation, securedOperation } from '../../http/api.ts';
import { brandQuery, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { FILE_UPLOAD, fileBody } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { bundleRoutes } from './bundle-routes.ts';
import { EDITABLE_BUNDLES } from './bundles.ts';
import { type Editor, editTranslation } from './edit-translations.ts';
import { fillMissing } from './fill-missing.ts';
import { findTranslations, surveyLanguage } from './find-translations.ts';
import { importTranslations } from './import-translations.ts';
import { hasMachineTranslation, translateByMachine } from './machine-translation.ts';
import * as schemas from './schemas.ts';

const FORM = { bundleName: 'widget', resourcekey: 'footer.version', language: 'sv', resource: 'Utgåva {version}' };
const EXAMPLE: schemas.Translation = {
  id: 'widget:footer.version',
  ...FORM,
  source: 'Version {version}',
  status: 'EDITED',
  shipped: null,
  placeholders: ['{version}'],
};

const operation = (operationId: string, summary: string, example: Example): Operation =>
  securedOperation('content.write', 'Translations', operationId, summary, example);

/** Each of these calls costs the operator money. */
const MACHINE_LIMIT = { rateLimit: { max: 600, timeWindow: '10 minutes' } };

async function editorOf(
  { db }: Platform,
  { actor, query }: { actor: Actor; query: { brand?: string } },
): Promise<Editor> {
  return { author: actor, brandId: (await actorBrand(db, actor, query.brand)).id };
}

/** One text at a time, as the editors of the portal and the locator need it. */
function propertyRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/admin/properties',
    {
      schema: {
        ...operation('findProperties', 'Look texts up by bundle and key', { response: { total: 1, items: [EXAMPLE] } }),
        querystring: schemas.propertiesQuery,
        response: { 200: z.object({ total: z.int(), items: z.array(schemas.translation) }) },
      },
    },
    async (request) => {
      const { language, noLanguage, key, bundleName, secondaryBundleName, offset, limit } = request.query;
      const { brandId } = await editorOf(platform, request);
      const languages = noLanguage ? await offeredLanguages(db, brandId, EDITABLE_BUNDLES) : [language];
      let found = await findTranslations(db, brandId, { languages, key, bundleName });
      if (found.length === 0 && secondaryBundleName) {
        found = await findTranslations(db, brandId, { languages, key, bundleName: secondaryBundleName });
      }
      return { total: found.length, items: found.slice(offset, offset + limit) };
    },
  );

  api.post(
    '/v1/admin/properties',
    {
      schema: {
        ...operation('saveProperty', "Save a brand's own text", { request: FORM, response: EXAMPLE }),
        querystring: brandQuery,
        body: schemas.translationForm,
        response: { 200: schemas.translation },
      },
    },
    async (request) => {
      const editor = await editorOf(platform, request);
      return inTransaction(db, (tx) => editTranslation(tx, editor, request.body, request.body.resource, clock()));
    },
  );

  api.delete(
    '/v1/admin/properties',
    {
      schema: {
        ...operation('restoreProperty', "Remove a brand's own text, so that the shipped or English one applies", {
          response: { ...EXAMPLE, resource: null, status: 'MISSING' },
        }),
        querystring: schemas.placeQuery,
        response: { 200: schemas.translation },
      },
    },
    async (request) => {
      const editor = await editorOf(platform, request);
      return inTransaction(db, (tx) => editTranslation(tx, editor, request.query, null, clock()));
    },
  );

  api.post(
    '/v1/admin/properties/translation',
    {
      config: MACHINE_LIMIT,
      schema: {
        ...operation('translateProperty', 'Get a machine translation, without saving it', {
          request: { baseResource: EXAMPLE.source, languageToFind: 'sv' },
          response: { text: FORM.resource },
        }),
        body: schemas.machineRequest,
        response: { 200: z.object({ text: z.string() }) },
      },
    },
    async ({ body: { baseResource, languageToFind } }) => {
      const base = typeof baseResource === 'string' ? { resource: baseResource, language: 'en' } : baseResource;
      const [text] = await translateByMachine(platform, [base.resource], { from: base.language, to: languageToFind });
      if (text) return { text };
      throw new Problem(422, 'translation_unusable', 'The translation service lost a placeholder, or gave no text.');
    },
  );
}

export function translationRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  bundleRoutes(api, platform);
  propertyRoutes(api, platform);

  api.get(
    '/v1/translations',
    {
      schema: {
        ...operation('listTranslations', "Search or export a language's texts", { response: wholeList([EXAMPLE]) }),
        querystring: schemas.translationsQuery,
        response: listResponse(schemas.translation),
      },
    },
    async (request, reply) => {
      const { query } = request;
      const { brandId } = await editorOf(platform, request);
      const found = await findTranslations(db, brandId, { ...query, languages: [query.language] });
      if (query.sortOrder === 'KEY_DESC') found.reverse();
      return sendList(reply, query, {
        name: `translations-${query.language}`,
        item: schemas.exportedTranslation,
        source: { total: async () => found.length, page: async (offset, limit) => found.slice(offset, offset + limit) },
      });
    },
  );

  api.get(
    '/v1/translations/overview',
    {
      schema: {
        ...operation('getTranslationOverview', 'Get what can be edited, and how much a language lacks', {
          response: {
            languages: ['en', 'sv'],
            areas: [{ area: 'LOCATOR', bundles: ['widget'], total: 200, missing: 12 }],
            machineTranslation: false,
          },
        }),
        querystring: schemas.overviewQuery,
        response: { 200: schemas.overview },
      },
    },
    async (request) => ({
      ...(await surveyLanguage(db, (await editorOf(platform, request)).brandId, request.query.language)),
      machineTranslation: hasMachineTranslation(config),
    }),
  );

  api.post(
    '/v1/translations/fill',
    {
      config: MACHINE_LIMIT,
      schema: {
        ...operation('fillTranslations', `Fill in the next ${schemas.MACHINE_BATCH} missing texts by machine`, {
          request: { language: 'sv', area: 'LOCATOR' },
          response: { translated: 20, failed: 0, remaining: 180 },
        }),
        querystring: brandQuery,
        body: schemas.fillRequest,
        response: { 200: schemas.fillReport },
      },
    },
    async (request) => fillMissing(platform, await editorOf(platform, request), request.body),
  );

  api.post(
    '/v1/translations/import',
    {
      bodyLimit: 5 * MEGABYTE,
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...operation('importTranslations', 'Import texts from an XLSX, CSV or TSV file', {
          request: '(the file)',
          response: {
            created: 1,
            updated: 0,
            unchanged: 0,
            preview: [{ row: 2, id: EXAMPLE.id, language: 'sv', before: null, after: FORM.resource }],
            rejected: [],
            unusedColumns: [],
            skippedSheets: [],
          },
        }),
        ...FILE_UPLOAD,
        querystring: schemas.importQuery,
        body: fileBody,
        response: { 200: schemas.importReport },
      },
    },
    async (request) => importTranslations(db, await editorOf(platform, request), request.body, request.query, clock()),
  );
}
