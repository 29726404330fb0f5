import { z } from 'zod';
import { type Api, NO_CONTENT, publicOperation, securedOperation } from '../../../http/api.ts';
import { brandQuery, id, idParams, listOf, numeric, wholeList } from '../../../http/fields.ts';
import { listResponse, sendList } from '../../../http/lists.ts';
import { inTransaction } from '../../../platform/database/db.ts';
import type { Platform } from '../../../platform/platform.ts';
import { EXAMPLE_CONTEST, EXAMPLE_PUBLIC_STANDING, EXAMPLE_STANDING } from '../examples.ts';
import { findContests, findPublishedContest, getContest, ofKind } from '../find-contests.ts';
import { contest, TAG } from '../schemas.ts';
import { isTrader, TRADERS_ONLY } from '../traders.ts';
import { participation, publicStanding, regionName, standing, standingsQuery } from './schemas.ts';
import { findStandings, leaders } from './standings.ts';
import { removeParticipant, takePart } from './take-part.ts';

export function sweepstakeRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/contests/:id/participants',
    {
      schema: {
        ...securedOperation(
          'campaigns.read',
          TAG,
          'listContestParticipants',
          "List a sweepstake's ranking by installer. A partner sees each region's top, and itself.",
          { response: wholeList([EXAMPLE_STANDING]) },
        ),
        params: idParams,
        querystring: standingsQuery,
        response: listResponse(standing),
      },
    },
    async ({ actor, params, query }, reply) => {
      const sweepstake = ofKind('SWEEPSTAKE', await getContest(db, actor, params.id, clock()));
      const source = findStandings(db, actor, sweepstake, query);
      return sendList(reply, query, { name: 'ranking', item: standing, source });
    },
  );

  api.delete(
    '/v1/contests/:id/participants/:partnerID',
    {
      schema: {
        ...securedOperation(
          'campaigns.write',
          TAG,
          'removeContestParticipant',
          'Take an installer out of a sweepstake',
        ),
        params: idParams.extend({ partnerID: numeric(id) }),
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => removeParticipant(tx, actor, params.id, params.partnerID, clock()));
      return reply.status(204).send();
    },
  );

  api.put(
    '/v1/contests/:id/participation',
    {
      ...TRADERS_ONLY,
      schema: {
        ...securedOperation(
          'projects.write',
          TAG,
          'joinContest',
          'Join a sweepstake, or update the answers to its questions',
          { request: { answers: { crewSize: 6 }, termsAccepted: true }, response: EXAMPLE_STANDING },
        ),
        params: idParams,
        body: participation,
        response: { 200: standing },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => takePart(tx, actor, params.id, body.answers, clock())),
  );

  api.delete(
    '/v1/contests/:id/participation',
    {
      ...TRADERS_ONLY,
      schema: {
        ...securedOperation('projects.write', TAG, 'leaveContest', 'Leave a sweepstake while it is open'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => removeParticipant(tx, actor, params.id, actor.partnerId as number, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/solar/draw-campaigns',
    {
      schema: {
        ...securedOperation(
          'projects.read',
          TAG,
          'listDrawCampaigns',
          'List the sweepstakes that are open to the caller. Staff and distributors get none.',
          { response: wholeList([EXAMPLE_CONTEST]) },
        ),
        querystring: brandQuery,
        response: { 200: listOf(contest) },
      },
    },
    async ({ actor, query: { brand } }) => {
      if (!isTrader(actor)) return wholeList([]);
      const open = await findContests(
        db,
        actor,
        { brand, kind: 'SWEEPSTAKE', status: ['OPEN'], sortOrder: 'END_ASC' },
        clock(),
      );
      return wholeList(await open.page(0, await open.total()));
    },
  );

  api.post(
    '/v1/solar/ranked-campaign-scores-by-installer',
    {
      config: { rateLimit: { max: 120, timeWindow: '1 minute' } },
      schema: {
        ...publicOperation(
          TAG,
          'rankCampaignScoresByInstaller',
          'Get the top of each region of a published sweepstake',
          {
            request: { campaignID: 1, region: 'Middle' },
            response: wholeList([EXAMPLE_PUBLIC_STANDING]),
          },
        ),
        body: z.strictObject({ campaignID: id.describe("The sweepstake's id"), region: regionName.optional() }),
        response: { 200: listOf(publicStanding) },
      },
    },
    async ({ body }) => {
      const top = await leaders(db, ofKind('SWEEPSTAKE', await findPublishedContest(db, body.campaignID, clock())));
      return wholeList(top.filter(({ region }) => region === (body.region ?? region)));
    },
  );
}
