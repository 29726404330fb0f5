import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { checkIfMatch, ifMatchHeaders, TAGGED } from '../../http/if-match.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { partnerImportRoutes } from '../partner-import/routes.ts';
import { PARTNER, PARTNER_OF_BRAND } from './examples.ts';
import { findPartners, findPins } from './find-partners.ts';
import { partnerPin, partnersQuery, pinsQuery } from './list-schemas.ts';
import { addPartner, changePartner } from './manage-partners.ts';
import { readPartner } from './read-partners.ts';
import { relationRoutes } from './relation-routes.ts';
import { newPartner, partner, partnerOfBrand, partnerPatch } from './schemas.ts';
import { lockPartner } from './write-partners.ts';

export function partnerRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  relationRoutes(api, platform);
  partnerImportRoutes(api, platform);

  api.get(
    '/v1/partners',
    {
      schema: {
        ...securedOperation('partners.read', 'Partners', 'listPartners', "List a brand's partners", {
          response: wholeList([PARTNER_OF_BRAND]),
        }),
        querystring: partnersQuery,
        response: listResponse(partnerOfBrand),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, {
        name: 'partners',
        item: partnerOfBrand,
        source: await findPartners(db, actor, query, clock()),
      }),
  );

  api.get(
    '/v1/partners/pins',
    {
      schema: {
        ...securedOperation(
          'partners.read',
          'Partners',
          'listPartnerPins',
          'Place partners on a map, grouped above 2,000',
          {
            response: wholeList([{ lat: 52.53, lng: 13.38, count: 1, partnerID: 41 }]),
          },
        ),
        querystring: pinsQuery,
        response: { 200: listOf(partnerPin) },
      },
    },
    async ({ actor, query }) => wholeList(await findPins(db, actor, query, clock())),
  );

  api.post(
    '/v1/partners',
    {
      schema: {
        ...securedOperation('partners.manage', 'Partners', 'createPartner', 'Create an approved partner of a brand', {
          request: {
            displayname: 'Example Solar',
            address: { zipcode: '10115', city: 'Berlin', country: 'DE' },
            relation: { erpusage: 'RCSP_GOLD', certifiedOn: '2026-05-04' },
          },
          response: PARTNER,
        }),
        body: newPartner,
        response: { 201: partner },
      },
    },
    async ({ actor, body }, reply) => reply.status(201).send(await addPartner(platform, actor, body)),
  );

  api.get(
    '/v1/partners/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('partners.read', 'Partners', 'getPartner', 'Get a partner', { response: PARTNER }),
        params: idParams,
        response: { 200: partner },
      },
    },
    ({ actor, params }) => readPartner(db, actor, params.id, clock()),
  );

  api.patch(
    '/v1/partners/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation(
          'partners.write',
          'Partners',
          'changePartner',
          "Change a partner's master, contact and legal data",
          {
            request: { phone: '+49 30 23125000', termsAccepted: true },
            response: PARTNER,
          },
        ),
        headers: ifMatchHeaders,
        params: idParams,
        body: partnerPatch,
        response: { 200: partner },
      },
    },
    ({ actor, headers, params, body }) =>
      changePartner(platform, actor, params.id, body, (tx) => checkIfMatch(headers, () => lockPartner(tx, params.id))),
  );
}
