import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Problem } from '../platform/problem.ts';

/** A record that tells when it has changed, as a row or as an answer. */
type Stamped = { version: number } | { updatedAt: Date | string };

const tagOf = (record: Stamped): string =>
  `"${'version' in record ? record.version : new Date(record.updatedAt).toISOString()}"`;

/** Route options that send the answered record's `ETag`. */
export const TAGGED = {
  async preSerialization(_request: FastifyRequest, reply: FastifyReply, record: unknown): Promise<unknown> {
    reply.header('etag', tagOf(record as Stamped));
    return record;
  },
};

/** The `headers` of a route that calls `checkIfMatch`. */
export const ifMatchHeaders = z.looseObject({
  'if-match': z
    .string()
    .max(1000)
    .optional()
    .describe('The `ETag` that came with the record. If the record has changed since, the answer is 412.'),
});

/** Call it first in the transaction of a change. `lock` also refuses a record that is out of the actor's reach. */
export async function checkIfMatch(headers: { 'if-match'?: string }, lock: () => Promise<Stamped>): Promise<void> {
  const header = headers['if-match'];
  if (header === undefined || header === '*') return;
  // A proxy that compresses an answer marks its tag as weak.
  const tags = header.split(',').map((tag) => `"${tag.trim().replace(/^W\/|"/g, '')}"`);
  if (tags.includes(tagOf(await lock()))) return;
  throw new Problem(412, 'record_changed', 'The record has changed since it was read. Read it again.');
}
