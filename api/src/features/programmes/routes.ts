import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { brandQuery, flag, idParams, listOf, wholeList } from '../../http/fields.ts';
import { listQuery, listResponse, sendList } from '../../http/lists.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { applyChange, previewChange } from '../coins/change-rules.ts';
import { EFFECT } from '../coins/examples.ts';
import { effect } from '../coins/schemas.ts';
import { FORM, PROGRAMME, TERMS } from './examples.ts';
import { addProgramme, changeProgramme } from './manage-programmes.ts';
import { programmesInReach, readProgramme } from './programmes.ts';
import { findRatedProducts, ratedProduct } from './rated-products.ts';
import { newTerms, type ProgrammePatch, programme, programmeForm, programmePatch, terms } from './schemas.ts';
import { listTerms, publishTerms } from './terms.ts';

const reading = (operationId: string, summary: string, response: unknown) =>
  securedOperation('coins.read', 'Programmes', operationId, summary, { response });
const writing = (operationId: string, summary: string, request: unknown, response: unknown) =>
  securedOperation('coins.manage', 'Programmes', operationId, summary, { request, response });

export function programmeRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  async function changeOf(actor: Actor, id: number, patch: ProgrammePatch) {
    const before = await readProgramme(db, actor, id);
    return {
      extent: { brandID: before.brandId },
      write: (tx: Tx) => changeProgramme(tx, actor, before, patch, clock()),
    };
  }

  api.get(
    '/v1/programmes',
    {
      schema: {
        ...reading('listProgrammes', "List a brand's loyalty programmes", wholeList([PROGRAMME])),
        querystring: brandQuery,
        response: { 200: listOf(programme) },
      },
    },
    async ({ actor, query }) => {
      const brand = await actorBrand(db, actor, query.brand);
      return wholeList(await programmesInReach(db, actor).where('brandId', '=', brand.id).execute());
    },
  );

  api.post(
    '/v1/programmes',
    {
      schema: {
        ...writing('createProgramme', 'Add a programme', FORM, PROGRAMME),
        querystring: brandQuery,
        body: programmeForm,
        response: { 201: programme },
      },
    },
    async ({ actor, query, body }, reply) => {
      const { id: brandID } = await actorBrand(db, actor, query.brand);
      const change = { extent: { brandID }, write: (tx: Tx) => addProgramme(tx, actor, brandID, body, clock()) };
      const { result } = await applyChange(platform, change, { authorID: actor.userId, takeBack: true });
      return reply.status(201).send(result);
    },
  );

  api.get(
    '/v1/programmes/:id',
    {
      schema: {
        ...reading('getProgramme', 'Get a programme', PROGRAMME),
        params: idParams,
        response: { 200: programme },
      },
    },
    ({ actor, params }) => readProgramme(db, actor, params.id),
  );

  api.patch(
    '/v1/programmes/:id',
    {
      schema: {
        ...writing('changeProgramme', 'Change it. Registered projects follow.', { rates: FORM.rates }, PROGRAMME),
        params: idParams,
        querystring: z.object({ takeBack: flag.default(false).describe('Needed if partners would lose coins') }),
        body: programmePatch,
        response: { 200: programme },
      },
    },
    async ({ actor, params, query, body }) => {
      const change = await changeOf(actor, params.id, body);
      return (await applyChange(platform, change, { authorID: actor.userId, ...query })).result;
    },
  );

  api.post(
    '/v1/programmes/:id/preview',
    {
      schema: {
        ...writing(
          'previewProgrammeChange',
          'See what a change would grant and take back',
          { rates: FORM.rates },
          EFFECT,
        ),
        params: idParams,
        body: programmePatch,
        response: { 200: effect },
      },
    },
    async ({ actor, params, body }) => previewChange(platform, await changeOf(actor, params.id, body)),
  );

  api.get(
    '/v1/programmes/:id/products',
    {
      schema: {
        ...reading(
          'listRatedProducts',
          'List the catalog with the rate of each product',
          wholeList([{ id: 3, name: 'Alpha 405', family: 'Alpha', watts: 405, coinsPerKw: 4 }]),
        ),
        params: idParams,
        querystring: listQuery(['NAME'], 'NAME_ASC'),
        response: listResponse(ratedProduct),
      },
    },
    async ({ actor, params, query }, reply) => {
      const source = findRatedProducts(db, await readProgramme(db, actor, params.id), query, clock());
      return sendList(reply, query, { name: 'rates', item: ratedProduct, source });
    },
  );

  api.get(
    '/v1/programmes/:id/terms',
    {
      schema: {
        ...reading('listProgrammeTerms', 'List the versions of its terms, newest first', wholeList([TERMS])),
        params: idParams,
        response: { 200: listOf(terms) },
      },
    },
    async ({ actor, params }) => wholeList(await listTerms(db, (await readProgramme(db, actor, params.id)).id)),
  );

  api.post(
    '/v1/programmes/:id/terms',
    {
      schema: {
        ...writing(
          'publishProgrammeTerms',
          'Publish new terms, which partners accept anew',
          { texts: TERMS.texts },
          TERMS,
        ),
        params: idParams,
        body: newTerms,
        response: { 201: terms },
      },
    },
    async ({ actor, params, body }, reply) => {
      const { id } = await readProgramme(db, actor, params.id);
      return reply.status(201).send(await inTransaction(db, (tx) => publishTerms(tx, actor, id, body.texts, clock())));
    },
  );
}
