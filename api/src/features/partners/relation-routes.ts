import type { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams } from '../../http/fields.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { RELATION } from './examples.ts';
import { changeRelation, relatePartner } from './manage-relations.ts';
import { confirm, type Decision, decline, recertify, request } from './recertify.ts';
import {
  confirmation,
  newRelation,
  type RelationResource,
  refusal,
  relation,
  relationParams,
  relationPatch,
} from './schemas.ts';

const ONE_RELATION = { params: relationParams, response: { 200: relation } };

export function relationRoutes(api: Api, { config, db, clock }: Platform): void {
  const step = (actor: Actor, params: z.infer<typeof relationParams>, decide: Decision): Promise<RelationResource> =>
    inTransaction(db, (tx) => recertify(tx, config, actor, params, decide, clock()));

  api.post(
    '/v1/partners/:id/brands',
    {
      schema: {
        ...securedOperation(
          'partners.manage',
          'Partners',
          'relatePartner',
          'Relate a partner to another of your brands',
          {
            request: { brand: 'default', erpusage: 'RCSP_GOLD' },
            response: RELATION,
          },
        ),
        params: idParams,
        body: newRelation,
        response: { 201: relation },
      },
    },
    async ({ actor, params, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => relatePartner(tx, actor, params.id, body, clock()))),
  );

  api.patch(
    '/v1/partners/:id/brands/:brand',
    {
      schema: {
        ...securedOperation(
          'partners.manage',
          'Partners',
          'changePartnerRelation',
          "Change a partner's tier, contract, certification, account manager or activation",
          {
            request: { erpusage: 'RCSP_GOLD', certifiedOn: '2026-05-04' },
            response: RELATION,
          },
        ),
        ...ONE_RELATION,
        body: relationPatch,
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeRelation(tx, actor, params, body, clock())),
  );

  api.post(
    '/v1/partners/:id/brands/:brand/recertification',
    {
      schema: {
        ...securedOperation(
          'partners.write',
          'Partners',
          'requestRecertification',
          'Ask the brand to renew a certification',
          {
            response: { ...RELATION, recertificationRequestedAt: '2028-04-03T08:00:00.000Z' },
          },
        ),
        ...ONE_RELATION,
      },
    },
    ({ actor, params }) => step(actor, params, request),
  );

  api.post(
    '/v1/partners/:id/brands/:brand/recertification/confirm',
    {
      schema: {
        ...securedOperation(
          'partners.manage',
          'Partners',
          'confirmRecertification',
          'Renew a certification, as the partner asked',
          {
            request: { certifiedOn: '2026-05-04' },
            response: RELATION,
          },
        ),
        ...ONE_RELATION,
        body: confirmation,
      },
    },
    ({ actor, params, body }) => step(actor, params, confirm(body.certifiedOn)),
  );

  api.post(
    '/v1/partners/:id/brands/:brand/recertification/decline',
    {
      schema: {
        ...securedOperation(
          'partners.manage',
          'Partners',
          'declineRecertification',
          'Decline a request for recertification',
          {
            request: { reason: 'Please attend the training first.' },
            response: RELATION,
          },
        ),
        ...ONE_RELATION,
        body: refusal,
      },
    },
    ({ actor, params, body }) => step(actor, params, decline(body.reason)),
  );
}
