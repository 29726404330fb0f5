import { z } from 'zod';
import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { id, listOf, wholeList } from '../../http/fields.ts';
import { type ListSource, listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { PARTNER_AGREEMENT, SUMMARY } from '../agreements/examples.ts';
import { findAgreements } from '../agreements/find-agreements.ts';
import { findPartnerAgreements } from '../agreements/find-standings.ts';
import { agreementSummary, agreementsQuery, partnerAgreement, partnerAgreementsQuery } from '../agreements/schemas.ts';
import { listProducts } from '../catalog/list-products.ts';
import { type CatalogProduct, catalogProduct, catalogQuery, productsQuery } from '../catalog/product-schemas.ts';
import { findFlow } from '../flow-of-goods/find-flow.ts';
import { FLOW } from '../flow-of-goods/routes.ts';
import { flow, flowFilter } from '../flow-of-goods/schemas.ts';
import { campaignsOfProducts, classHierarchy, classNode, productCampaigns } from './products.ts';

const IN_THE_QUERY = { brand: true, format: true } as const;
const agreementSearch = z.strictObject(agreementsQuery.omit(IN_THE_QUERY).shape);
const orgunitSearch = z.strictObject({
  ...partnerAgreementsQuery.omit({ ...IN_THE_QUERY, partnerID: true }).shape,
  orgunitID: id.optional().describe("A partner's id"),
});
const productSearch = z.strictObject(productsQuery.omit({ ...IN_THE_QUERY, language: true }).shape);
const flowQuery = flowFilter.extend(catalogQuery.shape);

const PRODUCT: CatalogProduct = {
  id: 7,
  name: 'Kettle One',
  family: null,
  watts: null,
  ean: null,
  articleNumber: 'K-100',
  image: null,
  classOfGoodsID: 2,
  classPath: 'Kitchen > Kettles',
  archived: false,
  brand: 'default',
};

const pageOf = async <Item>(source: ListSource<Item>, { offset, limit }: { offset: number; limit: number }) => ({
  list: await source.page(offset, limit),
  total: await source.total(),
});

/** The manufacturer client's names for what the portal's routes do. */
export function manufacturerRoutes(api: Api, { db, clock }: Platform): void {
  api.post(
    '/v1/manu/agreement/search',
    {
      schema: {
        ...securedOperation('agreements.read', 'Manufacturer', 'manuSearchAgreements', 'Search agreements', {
          request: { q: 'display' },
          response: wholeList([SUMMARY]),
        }),
        querystring: catalogQuery,
        body: agreementSearch,
        response: { 200: listOf(agreementSummary) },
      },
    },
    async ({ actor, query, body }) => pageOf(await findAgreements(db, actor, { ...body, ...query }), body),
  );

  api.post(
    '/v1/manu/agreement/orgunit-agreement',
    {
      schema: {
        ...securedOperation('agreements.read', 'Manufacturer', 'manuOrgunitAgreements', "Search partners' agreements", {
          request: { orgunitID: 41 },
          response: wholeList([PARTNER_AGREEMENT]),
        }),
        querystring: catalogQuery,
        body: orgunitSearch,
        response: { 200: listOf(partnerAgreement) },
      },
    },
    async ({ actor, query, body }) =>
      pageOf(await findPartnerAgreements(db, actor, { ...body, ...query, partnerID: body.orgunitID }), body),
  );

  api.get(
    '/v1/manu/flow-of-goods',
    {
      schema: {
        ...securedOperation('reports.read', 'Manufacturer', 'manuFlowOfGoods', 'Get the flow of goods by partner', {
          response: wholeList([{ ...FLOW, id: 41, name: 'Example Electro' }]),
        }),
        querystring: flowQuery,
        response: listResponse(flow),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findFlow(db, actor, { ...query, groupBy: 'PARTNER' });
      return sendList(reply, query, { name: 'flow-of-goods', item: flow, source });
    },
  );

  api.get(
    '/v1/manu/flow-of-goods/products',
    {
      schema: {
        ...securedOperation('reports.read', 'Manufacturer', 'manuFlowOfProducts', 'Get the flow of goods by product', {
          response: wholeList([FLOW]),
        }),
        querystring: flowQuery,
        response: listResponse(flow),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findFlow(db, actor, { ...query, groupBy: 'PRODUCT' });
      return sendList(reply, query, { name: 'flow-of-goods', item: flow, source });
    },
  );

  api.post(
    '/v1/manu/product/search',
    {
      schema: {
        ...securedOperation('products.read', 'Manufacturer', 'manuSearchProducts', 'Search products', {
          request: { q: 'kettle' },
          response: wholeList([PRODUCT]),
        }),
        querystring: catalogQuery,
        body: productSearch,
        response: { 200: listOf(catalogProduct) },
      },
    },
    async ({ actor, query, body }) => pageOf(await listProducts(db, actor, { ...body, ...query }), body),
  );

  api.post(
    '/v1/manu/product/products-campaigns',
    {
      schema: {
        ...securedOperation(
          'campaigns.read',
          'Manufacturer',
          'manuProductCampaigns',
          'List the campaigns of products',
          {
            request: { productIDs: [7] },
            response: wholeList([
              {
                productID: 7,
                campaigns: [
                  { id: 1, name: 'Spring cashback', startsOn: '2026-05-01', endsOn: null, status: 'RUNNING' },
                ],
              },
            ]),
          },
        ),
        querystring: catalogQuery.pick({ language: true }),
        body: z.strictObject({ productIDs: z.array(id).min(1).max(200) }),
        response: { 200: listOf(productCampaigns) },
      },
    },
    async ({ actor, body }) => wholeList(await campaignsOfProducts(db, actor, body.productIDs, clock())),
  );

  api.get(
    '/v1/manu/product/classofgoods-hierarchy',
    {
      schema: {
        ...securedOperation(
          'products.read',
          'Manufacturer',
          'manuClassHierarchy',
          'Get the classes of goods as a tree',
          { response: wholeList([{ id: 1, name: 'Kitchen', children: [{ id: 2, name: 'Kettles', children: [] }] }]) },
        ),
        querystring: catalogQuery,
        response: { 200: listOf(classNode) },
      },
    },
    async ({ actor, query }) =>
      wholeList(await classHierarchy(db, (await actorBrand(db, actor, query.brand)).id, query.language)),
  );
}
