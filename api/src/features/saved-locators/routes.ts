import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { checkIfMatch, ifMatchHeaders, TAGGED } from '../../http/if-match.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { NO_CHOICES } from './choices.ts';
import { findLocators, lockLocator, readLocator } from './find-locators.ts';
import { changeLocator, createLocator, deleteLocator, previewLocator } from './manage-locators.ts';
import {
  locatorDraft,
  locatorPatch,
  locatorPreview,
  locatorsQuery,
  newLocator,
  type SavedLocator,
  savedLocator,
} from './schemas.ts';

const TAG = 'Saved locators';
/** Slugs are never given out again, so claiming them is limited. */
const SLUG_LIMIT = { rateLimit: { max: 100, timeWindow: '10 minutes' } };

const EXAMPLE: SavedLocator = {
  id: 3,
  name: 'Alpine dealers',
  slug: 'alps',
  brand: 'default',
  partnerID: null,
  partnerName: null,
  ...NO_CHOICES,
  countries: ['AT', 'CH'],
  products: [],
  url: 'https://dealerhub.example/alps',
  embedCode:
    '<script src="https://dealerhub.example/widget.js" async></script>\n<dealer-locator config="alps"></dealer-locator>',
  updatedAt: '2026-05-04T09:30:00.000Z',
};

export function savedLocatorRoutes(api: Api, { config, db, clock }: Platform): void {
  api.get(
    '/v1/locators',
    {
      schema: {
        ...securedOperation('locators.write', TAG, 'listSavedLocators', 'List saved locators', {
          response: wholeList([EXAMPLE]),
        }),
        querystring: locatorsQuery,
        response: listResponse(savedLocator),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findLocators(db, config, actor, query);
      return sendList(reply, query, { name: 'locators', item: savedLocator, source });
    },
  );

  api.post(
    '/v1/locators',
    {
      config: SLUG_LIMIT,
      schema: {
        ...securedOperation('locators.write', TAG, 'createSavedLocator', 'Save a locator under a slug', {
          request: { name: 'Alpine dealers', slug: 'alps', countries: ['AT', 'CH'] },
          response: EXAMPLE,
        }),
        body: newLocator,
        response: { 201: savedLocator },
      },
    },
    async ({ actor, body }, reply) => {
      const id = await inTransaction(db, (tx) => createLocator(tx, actor, body, clock()));
      return reply.status(201).send(await readLocator(db, config, actor, id));
    },
  );

  api.post(
    '/v1/locators/previews',
    {
      config: { rateLimit: { max: 600, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('locators.write', TAG, 'previewLocator', 'Try a locator for 12 hours without saving it', {
          request: { countries: ['AT', 'CH'] },
          response: { config: 'preview_0123456789abcdef0123456789abcdef', expiresAt: '2026-05-04T21:30:00.000Z' },
        }),
        body: locatorDraft,
        response: { 201: locatorPreview },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => previewLocator(tx, actor, body, clock()))),
  );

  api.get(
    '/v1/locators/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('locators.write', TAG, 'getSavedLocator', 'Get a saved locator', { response: EXAMPLE }),
        params: idParams,
        response: { 200: savedLocator },
      },
    },
    ({ actor, params }) => readLocator(db, config, actor, params.id),
  );

  api.patch(
    '/v1/locators/:id',
    {
      ...TAGGED,
      config: SLUG_LIMIT,
      schema: {
        ...securedOperation('locators.write', TAG, 'changeSavedLocator', 'Change a locator wherever it is embedded', {
          request: { countries: ['AT', 'CH'] },
          response: EXAMPLE,
        }),
        headers: ifMatchHeaders,
        params: idParams,
        body: locatorPatch,
        response: { 200: savedLocator },
      },
    },
    async ({ actor, headers, params, body }) => {
      await inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockLocator(tx, actor, params.id));
        await changeLocator(tx, actor, params.id, body, clock());
      });
      return readLocator(db, config, actor, params.id);
    },
  );

  api.delete(
    '/v1/locators/:id',
    {
      schema: {
        ...securedOperation(
          'locators.write',
          TAG,
          'deleteSavedLocator',
          'Delete a locator; pages that embed it show an error, and its slugs stay taken',
        ),
        headers: ifMatchHeaders,
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, headers, params }, reply) => {
      await inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockLocator(tx, actor, params.id));
        await deleteLocator(tx, actor, params.id, clock());
      });
      return reply.status(204).send();
    },
  );
}
