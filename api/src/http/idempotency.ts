import { createHash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { z } from 'zod';
import { ERASED } from '../core/erasure.ts';
import { DAY_MS, later } from '../platform/clock.ts';
import { inTransaction, type Tx } from '../platform/database/db.ts';
import type { Json } from '../platform/database/tables.ts';
import type { Job } from '../platform/jobs/job.ts';
import type { Platform } from '../platform/platform.ts';
import { Problem } from '../platform/problem.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    idempotencyKeys: { owner: string; key: string; requestHash: string; answer: Json<unknown> | null; createdAt: Date };
  }
}

const KEPT_MS = 30 * DAY_MS;

/** The `headers` of a route that calls `onceOnly`. */
export const idempotencyHeaders = z.looseObject({
  'idempotency-key': z
    .string()
    .regex(/^("[ !#-~]{1,255}"|[ !#-~]{1,255})$/, 'Must be 1 to 255 printable ASCII characters, bare or in quotes')
    .optional()
    .describe('For 30 days, a repeat with this key gets the first answer and changes nothing'),
});

/**
 * Runs the work in a transaction that also stores its answer under the request's `Idempotency-Key`, if it has one.
 * A repeat that overtakes the first request waits at the insert. A failure stores nothing.
 */
export function onceOnly<Answer>(
  { db, clock }: Pick<Platform, 'db' | 'clock'>,
  { actor, headers, method, routeOptions, params, query, body }: FastifyRequest,
  work: (tx: Tx) => Promise<Answer>,
): Promise<Answer> {
  const key = (headers['idempotency-key'] as string | undefined)?.replaceAll('"', '');
  if (!key) return inTransaction(db, work);
  const owner = actor.partnerId ? `partner:${actor.partnerId}` : `user:${actor.userId}`;
  // Validation has put the fields in the schema's order.
  const content = Buffer.isBuffer(body) ? createHash('sha256').update(body).digest('base64url') : body;
  const request = JSON.stringify([method, routeOptions.url, params, query, content]);
  const requestHash = createHash('sha256').update(request).digest('base64url');

  return inTransaction(db, async (tx) => {
    const stored = await tx
      .insertInto('idempotencyKeys')
      .values({ owner, key, requestHash, createdAt: clock() })
      .onConflict((conflict) => conflict.columns(['owner', 'key']).doUpdateSet({ key }))
      .returning(['requestHash', 'answer'])
      .executeTakeFirstOrThrow();
    if (stored.requestHash !== requestHash) {
      throw new Problem(422, 'idempotency_key_reused', 'This Idempotency-Key was used for another request.');
    }
    if (stored.answer === ERASED) {
      throw new Problem(409, 'answer_erased', 'The request was carried out. Its answer was erased with a person.');
    }
    if (stored.answer !== null) return stored.answer as Answer;

    const answer = await work(tx);
    const thisKey = tx.updateTable('idempotencyKeys').where('owner', '=', owner).where('key', '=', key);
    await thisKey.set({ answer: JSON.stringify(answer ?? {}) }).execute();
    return answer;
  });
}

/**
 * Erases the stored answers in which any object passes a jsonpath filter. Their keys stay, so that a repeat still
 * changes nothing.
 */
export async function forgetAnswers(tx: Tx, { filter, values }: { filter: string; values: object }): Promise<void> {
  const path = `$.** ? (@.type() == "object") ? (${filter})`;
  await tx
    .updateTable('idempotencyKeys')
    .set({ answer: JSON.stringify(ERASED) })
    .where(sql<boolean>`jsonb_path_exists(answer, ${path}::jsonpath, ${JSON.stringify(values)}::jsonb)`)
    .execute();
}

export const forgetOldIdempotencyKeys: Job = {
  name: 'forget-old-idempotency-keys',
  schedule: '17 * * * *',
  async run({ db, clock }) {
    await db.deleteFrom('idempotencyKeys').where('createdAt', '<', later(clock(), -KEPT_MS)).execute();
  },
};
