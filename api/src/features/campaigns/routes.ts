import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { findCampaigns, readCampaign } from './find-campaigns.ts';
import { addCampaign, changeCampaign, deleteCampaign } from './manage-campaigns.ts';
import { type Campaign, campaign, campaignPatch, campaignsQuery, newCampaign } from './schemas.ts';

const FORM = { name: 'Try it in store', startsOn: '2026-05-01', endsOn: '2026-06-30' };
const EXAMPLE: Campaign = {
  id: 1,
  ...FORM,
  brand: 'default',
  status: 'RUNNING',
  products: [{ id: 7, name: 'Kettle One' }],
};

export function campaignRoutes(api: Api, { db, clock }: Platform): void {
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
          request: { ...FORM, productIDs: [7] },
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
        ...securedOperation('campaigns.write', 'Campaigns', 'changeCampaign', 'Change its name, dates or products', {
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
        ...securedOperation('campaigns.write', 'Campaigns', 'deleteCampaign', 'Delete a campaign that no store uses'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteCampaign(tx, actor, params.id, clock()))),
  );
}
