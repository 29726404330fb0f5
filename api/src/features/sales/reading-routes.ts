import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, languageQuery, listOf, wholeList } from '../../http/fields.ts';
import { TAGGED } from '../../http/if-match.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { fileResponse, sendFile } from '../../http/uploads.ts';
import type { Platform } from '../../platform/platform.ts';
import { OFFER } from '../campaigns/examples.ts';
import { offerOf } from '../campaigns/find-campaigns.ts';
import { campaignOffer } from '../campaigns/schemas.ts';
import { readSale } from './describe-sales.ts';
import { drawConfirmation } from './document.ts';
import { SALE, SUMMARY } from './examples.ts';
import { findSales, historyOfSale } from './find-sales.ts';
import { checkSaleInReach } from './reach.ts';
import { historyEntry, sale, saleSummary, salesQuery } from './schemas.ts';

export function saleReadingRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/sales',
    {
      schema: {
        ...securedOperation('sales.read', 'Sales', 'listSales', 'Search sales', { response: wholeList([SUMMARY]) }),
        querystring: salesQuery,
        response: listResponse(saleSummary),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'sales', item: saleSummary, source: await findSales(db, actor, query) }),
  );

  api.get(
    '/v1/sales/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('sales.read', 'Sales', 'getSale', 'Get a sale', { response: SALE }),
        params: idParams,
        response: { 200: sale },
      },
    },
    ({ actor, params }) => readSale(db, actor, params.id, clock()),
  );

  api.get(
    '/v1/sales/:id/campaign',
    {
      schema: {
        ...securedOperation(
          'sales.read',
          'Sales',
          'getSaleCampaign',
          "Get the rules of a sale's campaign, open or not",
          { response: OFFER },
        ),
        params: idParams,
        response: { 200: campaignOffer },
      },
    },
    async ({ actor, params }) => offerOf(db, (await checkSaleInReach(db, actor, params.id)).campaignId, clock()),
  );

  api.get(
    '/v1/sales/:id/history',
    {
      schema: {
        ...securedOperation('sales.read', 'Sales', 'getSaleHistory', 'Who moved a sale and why, latest first', {
          response: wholeList([
            { stage: 'IN_REVIEW', status: 'QUEUE', reason: null, author: 'Sam Example', createdAt: SALE.createdAt },
          ]),
        }),
        params: idParams,
        response: { 200: listOf(historyEntry) },
      },
    },
    async ({ actor, params }) => wholeList(await historyOfSale(db, actor, params.id)),
  );

  api.get(
    '/v1/sales/:id/document',
    {
      schema: {
        ...securedOperation(
          'sales.read',
          'Sales',
          'downloadSaleDocument',
          'Download the confirmation of a submitted sale',
          { response: '(the PDF)' },
        ),
        params: idParams,
        querystring: languageQuery,
        response: fileResponse('application/pdf'),
      },
    },
    async ({ actor, params: { id }, query }, reply) =>
      sendFile(
        reply,
        `registration-${id}.pdf`,
        'application/pdf',
        await drawConfirmation(db, actor, id, query.language, clock()),
      ),
  );
}
