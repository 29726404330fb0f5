import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, id, idParams, numeric, wholeList } from '../../http/fields.ts';
import { listQuery, listResponse, sendList } from '../../http/lists.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { awardRoutes } from './awards/routes.ts';
import { EXAMPLE_CONTEST, EXAMPLE_DETAILS, EXAMPLE_FINISHED, EXAMPLE_FORM, EXAMPLE_PROJECT } from './examples.ts';
import { findContests, getContest, readContest } from './find-contests.ts';
import { finishContest } from './finish-contest.ts';
import { addContest, changeContest, deleteContest, renewPageSecret } from './manage-contests.ts';
import { findQualifyingProjects } from './qualifying-projects.ts';
import { contest, contestDetails, contestPatch, contestsQuery, newContest, qualifyingProject, TAG } from './schemas.ts';
import { sweepstakeRoutes } from './sweepstakes/routes.ts';

export function contestRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const changing = (actor: Actor, id: number, work: (tx: Tx) => Promise<void>) =>
    inTransaction(db, async (tx) => {
      await work(tx);
      return readContest(tx, config, actor, id, clock());
    });

  api.get(
    '/v1/contests',
    {
      schema: {
        ...securedOperation('campaigns.read', TAG, 'listContests', 'List excellence awards and sweepstakes', {
          response: wholeList([EXAMPLE_CONTEST]),
        }),
        querystring: contestsQuery,
        response: listResponse(contest),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, {
        name: 'contests',
        item: contest,
        source: await findContests(db, actor, query, clock()),
      }),
  );

  api.post(
    '/v1/contests',
    {
      schema: {
        ...securedOperation('campaigns.write', TAG, 'createContest', 'Set up an award or a sweepstake', {
          request: EXAMPLE_FORM,
          response: { ...EXAMPLE_DETAILS, published: false, status: 'DRAFT' },
        }),
        querystring: brandQuery,
        body: newContest,
        response: { 201: contestDetails },
      },
    },
    async ({ actor, query, body }, reply) => {
      const brand = await actorBrand(db, actor, query.brand);
      const id = await inTransaction(db, (tx) => addContest(tx, actor, brand.id, body, clock()));
      return reply.status(201).send(await readContest(db, config, actor, id, clock()));
    },
  );

  api.get(
    '/v1/contests/:id',
    {
      schema: {
        ...securedOperation('campaigns.read', TAG, 'getContest', 'Get a contest with its rules, prizes and winners', {
          response: EXAMPLE_DETAILS,
        }),
        params: idParams,
        response: { 200: contestDetails },
      },
    },
    ({ actor, params }) => readContest(db, config, actor, params.id, clock()),
  );

  api.patch(
    '/v1/contests/:id',
    {
      schema: {
        ...securedOperation('campaigns.write', TAG, 'changeContest', 'Change or publish a contest', {
          request: { published: true },
          response: EXAMPLE_DETAILS,
        }),
        params: idParams,
        body: contestPatch,
        response: { 200: contestDetails },
      },
    },
    ({ actor, params: { id }, body }) => changing(actor, id, (tx) => changeContest(tx, actor, id, body, clock())),
  );

  api.delete(
    '/v1/contests/:id',
    {
      schema: {
        ...securedOperation('campaigns.write', TAG, 'deleteContest', 'Delete a contest in which nobody has taken part'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => deleteContest(tx, actor, params.id, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/contests/:id/finish',
    {
      schema: {
        ...securedOperation(
          'campaigns.write',
          TAG,
          'finishContest',
          'Finish the draw or the award: fix the ranking and tell the winners',
          { response: EXAMPLE_FINISHED },
        ),
        params: idParams,
        response: { 200: contestDetails },
      },
    },
    ({ actor, params: { id } }) => changing(actor, id, (tx) => finishContest(tx, config, actor, id, clock())),
  );

  api.post(
    '/v1/contests/:id/page-secret',
    {
      schema: {
        ...securedOperation(
          'campaigns.write',
          TAG,
          'renewContestPageSecret',
          "Replace the secret of an award's ranking page, so that the old link stops working",
          { response: EXAMPLE_DETAILS },
        ),
        params: idParams,
        response: { 200: contestDetails },
      },
    },
    ({ actor, params: { id } }) => changing(actor, id, (tx) => renewPageSecret(tx, actor, id, clock())),
  );

  api.get(
    '/v1/contests/:id/projects',
    {
      schema: {
        ...securedOperation(
          'projects.read',
          TAG,
          'listQualifyingProjects',
          'List the projects that qualify, with their campaign scores',
          { response: wholeList([EXAMPLE_PROJECT]) },
        ),
        params: idParams,
        querystring: listQuery(['REGISTERED', 'NAME', 'SCORE'], 'REGISTERED_DESC').extend({
          installerID: numeric(id).optional(),
        }),
        response: listResponse(qualifyingProject),
      },
    },
    async ({ actor, params, query }, reply) => {
      const source = findQualifyingProjects(db, actor, await getContest(db, actor, params.id, clock()), query);
      return sendList(reply, query, { name: 'contest-projects', item: qualifyingProject, source });
    },
  );

  awardRoutes(api, platform);
  sweepstakeRoutes(api, platform);
}
