import { z } from 'zod';
import { actorBrand } from '../../../core/scope.ts';
import { type Api, publicOperation, securedOperation } from '../../../http/api.ts';
import { brandQuery, listOf, wholeList } from '../../../http/fields.ts';
import { FORM_LIMIT } from '../../../http/rate-limits.ts';
import { inTransaction } from '../../../platform/database/db.ts';
import type { Platform } from '../../../platform/platform.ts';
import { hashNewPassword } from '../../accounts/passwords.ts';
import { acceptInvitation, describeOffer } from './accept-invitation.ts';
import { inviteDealers } from './invite-dealers.ts';
import { acceptance, invitationRequest, invitationResult, offer } from './schemas.ts';

const TAG = 'Approvals';
const DEALER = { displayname: 'Example Solar', email: 'shop@example.com' };

export function takeOverRoutes(api: Api, { config, db, clock }: Platform): void {
  api.post(
    '/v1/take-over-invitations',
    {
      config: { rateLimit: { max: 300, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('partners.manage', TAG, 'inviteToTakeOver', 'Invite dealers to take over their listings', {
          request: { orgunitIDs: [42] },
          response: wholeList([{ orgunitID: 42, ...DEALER, result: 'INVITED' }]),
        }),
        querystring: brandQuery,
        body: invitationRequest,
        response: { 200: listOf(invitationResult) },
      },
    },
    async ({ actor, query, body: request }) => {
      const { id: brandId } = await actorBrand(db, actor, query.brand);
      return wholeList(
        await inTransaction(db, (tx) => inviteDealers(tx, config, actor, { brandId, request }, clock())),
      );
    },
  );

  api.post(
    '/v1/take-over-invitations/check',
    {
      schema: {
        ...publicOperation(TAG, 'checkTakeOver', 'Ask what an invitation is for, without using it up', {
          request: { token: 'q3Zr…' },
          response: {
            ...DEALER,
            brand: 'default',
            brandName: 'Dealerhub',
            language: 'de',
            stores: [{ displayname: 'Example Solar', address: 'Beispielweg 1, 10115 Berlin' }],
            storeCount: 1,
            links: { privacy: 'https://example.com/privacy', terms: null },
          },
        }),
        body: acceptance.pick({ token: true }),
        response: { 200: offer },
      },
    },
    ({ body }) => describeOffer(db, config, body.token, clock()),
  );

  api.post(
    '/v1/take-over-invitations/accept',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation(TAG, 'acceptTakeOver', "Become the administrator of an invited dealer's company", {
          request: {
            token: 'q3Zr…',
            firstname: 'Alex',
            lastname: 'Example',
            password: 'Four-classes-8',
            termsAccepted: true,
          },
          response: { username: DEALER.email },
        }),
        body: acceptance,
        response: { 201: z.object({ username: z.string() }) },
      },
    },
    async ({ body }, reply) => {
      const passwordHash = await hashNewPassword(db, body.password);
      return reply
        .status(201)
        .send(await inTransaction(db, (tx) => acceptInvitation(tx, config, body, passwordHash, clock())));
    },
  );
}
