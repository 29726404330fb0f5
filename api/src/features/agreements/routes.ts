import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { AGREEMENT, CONFIRMATION, FORM, PARTNER_AGREEMENT, SUMMARY } from './examples.ts';
import { findAgreements, readAgreement } from './find-agreements.ts';
import { findConfirmations, findPartnerAgreements } from './find-standings.ts';
import { addAgreement, changeAgreement, deleteAgreement } from './manage-agreements.ts';
import {
  agreement,
  agreementPatch,
  agreementSummary,
  agreementsQuery,
  confirmation,
  confirmationsQuery,
  newAgreement,
  partnerAgreement,
  partnerAgreementsQuery,
} from './schemas.ts';
import { versionRoutes } from './version-routes.ts';

export function agreementRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  versionRoutes(api, platform);

  api.get(
    '/v1/agreements',
    {
      schema: {
        ...securedOperation('agreements.read', 'Agreements', 'listAgreements', 'Search agreements by title and text', {
          response: wholeList([SUMMARY]),
        }),
        querystring: agreementsQuery,
        response: listResponse(agreementSummary),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findAgreements(db, actor, query);
      return sendList(reply, query, { name: 'agreements', item: agreementSummary, source });
    },
  );

  api.post(
    '/v1/agreements',
    {
      schema: {
        ...securedOperation(
          'agreements.manage',
          'Agreements',
          'createAgreement',
          'Create an agreement with its first draft',
          { request: FORM, response: AGREEMENT },
        ),
        querystring: brandQuery,
        body: newAgreement,
        response: { 201: agreement },
      },
    },
    async ({ actor, query, body }, reply) => {
      const brand = await actorBrand(db, actor, query.brand);
      const id = await inTransaction(db, (tx) => addAgreement(tx, actor, brand.id, body, clock()));
      return reply.status(201).send(await readAgreement(db, actor, id));
    },
  );

  api.get(
    '/v1/agreements/:id',
    {
      schema: {
        ...securedOperation('agreements.read', 'Agreements', 'getAgreement', 'Get an agreement with its versions', {
          response: AGREEMENT,
        }),
        params: idParams,
        response: { 200: agreement },
      },
    },
    ({ actor, params }) => readAgreement(db, actor, params.id),
  );

  api.patch(
    '/v1/agreements/:id',
    {
      schema: {
        ...securedOperation(
          'agreements.manage',
          'Agreements',
          'changeAgreement',
          'Rename, assign or archive an agreement',
          { request: { audience: FORM.audience }, response: AGREEMENT },
        ),
        params: idParams,
        body: agreementPatch,
        response: { 200: agreement },
      },
    },
    async ({ actor, params, body }) => {
      await inTransaction(db, (tx) => changeAgreement(tx, actor, params.id, body, clock()));
      return readAgreement(db, actor, params.id);
    },
  );

  api.delete(
    '/v1/agreements/:id',
    {
      schema: {
        ...securedOperation(
          'agreements.manage',
          'Agreements',
          'deleteAgreement',
          'Delete one that was never published',
        ),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteAgreement(tx, actor, params.id, clock()))),
  );

  api.get(
    '/v1/partner-agreements',
    {
      schema: {
        ...securedOperation(
          'agreements.read',
          'Agreements',
          'listPartnerAgreements',
          'List who has confirmed what, and who has not',
          { response: wholeList([PARTNER_AGREEMENT]) },
        ),
        querystring: partnerAgreementsQuery,
        response: listResponse(partnerAgreement),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findPartnerAgreements(db, actor, query);
      return sendList(reply, query, { name: 'partner-agreements', item: partnerAgreement, source });
    },
  );

  api.get(
    '/v1/agreement-confirmations',
    {
      schema: {
        ...securedOperation(
          'agreements.read',
          'Agreements',
          'listAgreementConfirmations',
          'List the confirmations of all versions',
          { response: wholeList([CONFIRMATION]) },
        ),
        querystring: confirmationsQuery,
        response: listResponse(confirmation),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findConfirmations(db, actor, query);
      return sendList(reply, query, { name: 'confirmations', item: confirmation, source });
    },
  );
}
