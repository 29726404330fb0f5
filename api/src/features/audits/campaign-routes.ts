import { z } from 'zod';
import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { CAMPAIGN, CAMPAIGN_FORM } from './examples.ts';
import { findAuditCampaigns, readAuditCampaign } from './find-campaigns.ts';
import { addAuditCampaign, addStoresToCampaign, changeAuditCampaign, deleteAuditCampaign } from './manage-campaigns.ts';
import { auditCampaign, auditCampaignPatch, auditCampaignsQuery, newAuditCampaign, storeChoice } from './schemas.ts';

export function auditCampaignRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/audit-campaigns',
    {
      schema: {
        ...securedOperation('audits.write', 'Audits', 'listAuditCampaigns', 'List audit campaigns', {
          response: wholeList([CAMPAIGN]),
        }),
        querystring: auditCampaignsQuery,
        response: listResponse(auditCampaign),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findAuditCampaigns(db, actor, query);
      return sendList(reply, query, { name: 'audit-campaigns', item: auditCampaign, source });
    },
  );

  api.post(
    '/v1/audit-campaigns',
    {
      schema: {
        ...securedOperation('audits.manage', 'Audits', 'createAuditCampaign', 'Create an audit campaign', {
          request: CAMPAIGN_FORM,
          response: CAMPAIGN,
        }),
        querystring: brandQuery,
        body: newAuditCampaign,
        response: { 201: auditCampaign },
      },
    },
    async ({ actor, query, body }, reply) => {
      const brand = await actorBrand(db, actor, query.brand);
      return reply
        .status(201)
        .send(await inTransaction(db, (tx) => addAuditCampaign(tx, actor, brand.id, body, clock())));
    },
  );

  api.get(
    '/v1/audit-campaigns/:id',
    {
      schema: {
        ...securedOperation('audits.write', 'Audits', 'getAuditCampaign', 'Get an audit campaign', {
          response: CAMPAIGN,
        }),
        params: idParams,
        response: { 200: auditCampaign },
      },
    },
    ({ actor, params }) => readAuditCampaign(db, actor, params.id),
  );

  api.patch(
    '/v1/audit-campaigns/:id',
    {
      schema: {
        ...securedOperation('audits.manage', 'Audits', 'changeAuditCampaign', 'Change or end an audit campaign', {
          request: { intervalMonths: 6 },
          response: CAMPAIGN,
        }),
        params: idParams,
        body: auditCampaignPatch,
        response: { 200: auditCampaign },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeAuditCampaign(tx, actor, params.id, body, clock())),
  );

  api.delete(
    '/v1/audit-campaigns/:id',
    {
      schema: {
        ...securedOperation('audits.manage', 'Audits', 'deleteAuditCampaign', 'Delete one without started audits'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteAuditCampaign(tx, actor, params.id, clock()))),
  );

  api.post(
    '/v1/audit-campaigns/:id/stores',
    {
      schema: {
        ...securedOperation(
          'audits.manage',
          'Audits',
          'openAudits',
          'Open audits for stores that have none under way',
          { request: { audience: { tiers: ['RCSP_GOLD'] }, storeIDs: [42] }, response: { opened: 12 } },
        ),
        params: idParams,
        body: storeChoice,
        response: { 200: z.object({ opened: z.int() }) },
      },
    },
    async ({ actor, params, body }) => ({
      opened: await inTransaction(db, (tx) => addStoresToCampaign(tx, actor, params.id, body, clock())),
    }),
  );
}
