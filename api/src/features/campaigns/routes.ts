import { z } from 'zod';
import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, id, idParams, listOf, numeric, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { couponRoutes } from './coupon-routes.ts';
import { CAMPAIGN_FORM, CAMPAIGN as EXAMPLE, OFFER } from './examples.ts';
import { findCampaigns, openCampaigns, readCampaign } from './find-campaigns.ts';
import { addCampaign, changeCampaign, copyCampaign, deleteCampaign } from './manage-campaigns.ts';
import { campaign, campaignOffer, campaignPatch, campaignsQuery, newCampaign } from './schemas.ts';

export function campaignRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/campaigns/open',
    {
      schema: {
        ...securedOperation(
          'sales.write',
          'Campaigns',
          'listOpenCampaigns',
          'List the campaigns that take your sales today',
          { response: wholeList([OFFER]) },
        ),
        querystring: z.object({
          brand: campaignsQuery.shape.brand,
          partnerID: numeric(id).optional().describe('For staff: those that are open to this partner'),
        }),
        response: { 200: listOf(campaignOffer) },
      },
    },
    async ({ actor, query }) => wholeList(await openCampaigns(db, actor, query, clock())),
  );

  api.get(
    '/v1/campaigns',
    {
      schema: {
        ...securedOperation('campaigns.read', 'Campaigns', 'listCampaigns', 'List campaigns', {
          response: wholeList([EXAMPLE]),
        }),
        querystring: campaignsQuery,
        response: listResponse(campaign),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findCampaigns(db, actor, query, clock());
      return sendList(reply, query, { name: 'campaigns', item: campaign, source });
    },
  );

  api.post(
    '/v1/campaigns',
    {
      schema: {
        ...securedOperation('campaigns.write', 'Campaigns', 'createCampaign', 'Create a campaign', {
          request: CAMPAIGN_FORM,
          response: EXAMPLE,
        }),
        querystring: brandQuery,
        body: newCampaign,
        response: { 201: campaign },
      },
    },
    async ({ actor, query, body }, reply) => {
      const brand = await actorBrand(db, actor, query.brand);
      return reply.status(201).send(await inTransaction(db, (tx) => addCampaign(tx, actor, brand.id, body, clock())));
    },
  );

  api.get(
    '/v1/campaigns/:id',
    {
      schema: {
        ...securedOperation('campaigns.read', 'Campaigns', 'getCampaign', 'Get a campaign', { response: EXAMPLE }),
        params: idParams,
        response: { 200: campaign },
      },
    },
    ({ actor, params }) => readCampaign(db, actor, params.id, clock()),
  );

  api.patch(
    '/v1/campaigns/:id',
    {
      schema: {
        ...securedOperation('campaigns.write', 'Campaigns', 'changeCampaign', 'Change, pause or archive a campaign', {
          request: { endsOn: '2026-06-30' },
          response: EXAMPLE,
        }),
        params: idParams,
        body: campaignPatch,
        response: { 200: campaign },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeCampaign(tx, actor, params.id, body, clock())),
  );

  api.delete(
    '/v1/campaigns/:id',
    {
      schema: {
        ...securedOperation(
          'campaigns.write',
          'Campaigns',
          'deleteCampaign',
          'Delete a campaign that no store or sale uses',
        ),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteCampaign(tx, actor, params.id, clock()))),
  );

  api.post(
    '/v1/campaigns/:id/copy',
    {
      schema: {
        ...securedOperation(
          'campaigns.write',
          'Campaigns',
          'copyCampaign',
          'Copy a campaign; one for sales starts inactive and without codes',
          { request: { name: 'Autumn cashback' }, response: { ...EXAMPLE, name: 'Autumn cashback', active: false } },
        ),
        params: idParams,
        body: newCampaign.pick({ name: true }),
        response: { 201: campaign },
      },
    },
    async ({ actor, params, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => copyCampaign(tx, actor, params.id, body.name, clock()))),
  );

  couponRoutes(api, platform);
}
