import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Actor } from '../../../core/actor.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../../http/api.ts';
import { id, idParams, line, numeric, wholeList } from '../../../http/fields.ts';
import { listResponse, sendList } from '../../../http/lists.ts';
import { chunksOf, streamedBody, withStreamedBodies } from '../../../http/streamed-uploads.ts';
import { FILE_UPLOAD } from '../../../http/uploads.ts';
import { inTransaction } from '../../../platform/database/db.ts';
import type { Platform } from '../../../platform/platform.ts';
import { EXAMPLE_ENTRY, EXAMPLE_ENTRY_FORM, EXAMPLE_FILE } from '../examples.ts';
import { getContest, ofKind } from '../find-contests.ts';
import { TAG } from '../schemas.ts';
import { TRADERS_ONLY } from '../traders.ts';
import { LARGEST_FILE, receiveFile } from './files.ts';
import { findEntries, readEntry } from './find-entries.ts';
import { type EntryKey, rateEntry, removeEntry, submitEntry } from './manage-entries.ts';
import { entriesQuery, entry, entryFile, newEntry, rating } from './schemas.ts';

const entryParams = idParams.extend({ entryID: numeric(id) });

export function awardRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  async function remove(actor: Actor, key: EntryKey, reply: FastifyReply): Promise<void> {
    await inTransaction(db, (tx) => removeEntry(tx, actor, key, clock()));
    await reply.status(204).send();
  }

  withStreamedBodies(api, (streaming) =>
    streaming.post(
      '/v1/contests/:id/files',
      {
        ...TRADERS_ONLY,
        config: { rateLimit: { max: 60, timeWindow: '10 minutes' } },
        schema: {
          ...securedOperation(
            'projects.write',
            TAG,
            'uploadContestFile',
            'Upload a photo or video of up to 300 MB for an entry. It is kept for a day.',
            { request: '(the file)', response: EXAMPLE_FILE },
          ),
          ...FILE_UPLOAD,
          params: idParams,
          querystring: z.object({ name: line(200).min(1) }),
          body: streamedBody,
          response: { 201: entryFile },
        },
      },
      async (request, reply) => {
        const upload = { name: request.query.name, chunks: chunksOf(request, LARGEST_FILE) };
        return reply.status(201).send(await receiveFile(platform, request.actor, request.params.id, upload));
      },
    ),
  );

  api.get(
    '/v1/contests/:id/entries',
    {
      schema: {
        ...securedOperation(
          'campaigns.read',
          TAG,
          'listContestEntries',
          "List an award's entries, ranked for its jury",
          {
            response: wholeList([EXAMPLE_ENTRY]),
          },
        ),
        params: idParams,
        querystring: entriesQuery,
        response: listResponse(entry),
      },
    },
    async ({ actor, params, query }, reply) => {
      const contest = ofKind('AWARD', await getContest(db, actor, params.id, clock()));
      const source = findEntries(db, actor, contest, query, clock());
      return sendList(reply, query, { name: 'entries', item: entry, source });
    },
  );

  api.post(
    '/v1/contests/:id/entries',
    {
      ...TRADERS_ONLY,
      schema: {
        ...securedOperation('projects.write', TAG, 'submitContestEntry', 'Enter a registered project for an award', {
          request: EXAMPLE_ENTRY_FORM,
          response: { ...EXAMPLE_ENTRY, position: null, rating: null, ratingCount: null, ownRating: null },
        }),
        params: idParams,
        body: newEntry,
        response: { 201: entry },
      },
    },
    async ({ actor, params, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => submitEntry(tx, actor, params.id, body, clock()))),
  );

  api.get(
    '/v1/contests/:id/entries/:entryID',
    {
      schema: {
        ...securedOperation('campaigns.read', TAG, 'getContestEntry', 'Get an entry', { response: EXAMPLE_ENTRY }),
        params: entryParams,
        response: { 200: entry },
      },
    },
    async ({ actor, params }) =>
      readEntry(db, actor, await getContest(db, actor, params.id, clock()), params.entryID, clock()),
  );

  api.put(
    '/v1/contests/:id/entries/:entryID/rating',
    {
      schema: {
        ...securedOperation('campaigns.write', TAG, 'rateContestEntry', 'Give an entry one to five stars', {
          request: { stars: 5 },
          response: EXAMPLE_ENTRY,
        }),
        params: entryParams,
        body: rating,
        response: { 200: entry },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => rateEntry(tx, actor, params, body.stars, clock())),
  );

  api.post(
    '/v1/contests/:id/entries/:entryID/withdraw',
    {
      ...TRADERS_ONLY,
      schema: {
        ...securedOperation(
          'projects.write',
          TAG,
          'withdrawContestEntry',
          'Take an entry back while the award is open',
        ),
        params: entryParams,
        response: NO_CONTENT,
      },
    },
    ({ actor, params }, reply) => remove(actor, params, reply),
  );

  api.delete(
    '/v1/contests/:id/entries/:entryID',
    {
      schema: {
        ...securedOperation('campaigns.write', TAG, 'deleteContestEntry', 'Delete an entry with its files'),
        params: entryParams,
        response: NO_CONTENT,
      },
    },
    ({ actor, params }, reply) => remove(actor, params, reply),
  );
}
