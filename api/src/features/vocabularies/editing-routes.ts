import type { Actor } from '../../core/actor.ts';
import { type Api, type Example, NO_CONTENT, type Operation, securedOperation } from '../../http/api.ts';
import { listOf, wholeList } from '../../http/fields.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { describeTerm, describeTerms } from './describe-terms.ts';
import { changeTerm, createTerm, deleteTerm, type Editing, orderTerms } from './edit-terms.ts';
import {
  KINDS,
  newTerm,
  termOrder,
  termParams,
  termPatch,
  type VocabularyTerm,
  vocabularyParams,
  vocabularyTerm,
} from './schemas.ts';

const FIELDS = { code: 'BIKES', parentCode: 'TRADER', names: { en: 'Bicycles', de: 'Fahrräder' } };
const EXAMPLE: VocabularyTerm = { ...FIELDS, usage: { stores: 0, partners: 0, locators: 0, children: 0 } };

/** All brands share the vocabularies, so no brand's staff may edit them. */
const operation = (operationId: string, summary: string, example?: Example): Operation =>
  securedOperation('installation.manage', 'Vocabularies', operationId, summary, example);

export function editingRoutes(api: Api, { db, clock }: Platform): void {
  const edit = (
    actor: Actor,
    vocabulary: keyof typeof KINDS,
    work: (editing: Editing) => Promise<void>,
  ): Promise<void> => inTransaction(db, (tx) => work({ tx, actor, kind: KINDS[vocabulary], now: clock() }));

  api.get(
    '/v1/vocabularies/:vocabulary/terms',
    {
      schema: {
        ...operation('listTerms', 'List tiers, categories or services with all names and their use', {
          response: wholeList([EXAMPLE]),
        }),
        params: vocabularyParams,
        response: { 200: listOf(vocabularyTerm) },
      },
    },
    async ({ params }) => wholeList(await describeTerms(db, KINDS[params.vocabulary])),
  );

  api.post(
    '/v1/vocabularies/:vocabulary/terms',
    {
      schema: {
        ...operation('createTerm', 'Add a term at the end', { request: FIELDS, response: EXAMPLE }),
        params: vocabularyParams,
        body: newTerm,
        response: { 201: vocabularyTerm },
      },
    },
    async ({ actor, params: { vocabulary }, body }, reply) => {
      await edit(actor, vocabulary, (editing) => createTerm(editing, body));
      return reply.status(201).send(await describeTerm(db, KINDS[vocabulary], body.code));
    },
  );

  api.patch(
    '/v1/vocabularies/:vocabulary/terms/:code',
    {
      schema: {
        ...operation('changeTerm', "Change a term's names or parent", {
          request: { names: FIELDS.names },
          response: EXAMPLE,
        }),
        params: termParams,
        body: termPatch,
        response: { 200: vocabularyTerm },
      },
    },
    async ({ actor, params: { vocabulary, code }, body }) => {
      await edit(actor, vocabulary, (editing) => changeTerm(editing, code, body));
      return describeTerm(db, KINDS[vocabulary], code);
    },
  );

  api.delete(
    '/v1/vocabularies/:vocabulary/terms/:code',
    {
      schema: {
        ...operation('deleteTerm', 'Delete a term that nothing uses'),
        params: termParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params: { vocabulary, code } }, reply) =>
      reply.status(204).send(await edit(actor, vocabulary, (editing) => deleteTerm(editing, code))),
  );

  api.put(
    '/v1/vocabularies/:vocabulary/order',
    {
      schema: {
        ...operation('orderTerms', 'Put the terms in order; for tiers, that is the ranking', {
          request: { codes: ['RCSP_GOLD', 'RCSP_SILVER'] },
        }),
        params: vocabularyParams,
        body: termOrder,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params: { vocabulary }, body }, reply) =>
      reply.status(204).send(await edit(actor, vocabulary, (editing) => orderTerms(editing, body.codes))),
  );
}
