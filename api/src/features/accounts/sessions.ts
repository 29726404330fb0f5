import { randomUUID } from 'node:crypto';
import { DAY_MS, HOUR_MS, later } from '../../platform/clock.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { digest, randomToken } from './tokens.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    sessions: {
      id: string;
      userId: number;
      remembered: boolean;
      tokenHash: string;
      previousTokenHash: string | null;
      rotatedAt: Date;
      expiresAt: Date;
    };
  }
}

export interface Session {
  id: string;
  userId: number;
  /** Undefined if the client's cookie is to stay as it is. */
  refreshToken?: string;
  remembered: boolean;
}

export const REMEMBERED_MS = 30 * DAY_MS;

/** Two tabs may refresh at the same moment with one cookie. */
const GRACE_MS = 30_000;

const idleEnd = (remembered: boolean, now: Date): Date => later(now, remembered ? REMEMBERED_MS : 12 * HOUR_MS);

export async function startSession(tx: Tx, userId: number, remembered: boolean, now: Date): Promise<Session> {
  const [id, secret] = [randomUUID(), randomToken()];
  await tx
    .insertInto('sessions')
    .values({ id, userId, remembered, tokenHash: digest(secret), rotatedAt: now, expiresAt: idleEnd(remembered, now) })
    .execute();
  return { id, userId, remembered, refreshToken: `${id}.${secret}` };
}

const readRefreshToken = (token = ''): string[] =>
  /^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.([\w-]+)$/.exec(token)?.slice(1) ?? [];

/** Trades a refresh token for the next. One that was spent earlier may be stolen, so it ends the session. */
export async function renewSession(tx: Tx, refreshToken: string | undefined, now: Date): Promise<Session | undefined> {
  const [id, secret] = readRefreshToken(refreshToken);
  if (!id || !secret) return undefined;
  const sessions = tx.selectFrom('sessions').selectAll().where('expiresAt', '>', now).forUpdate();
  const stored = await sessions.where('id', '=', id).executeTakeFirst();
  if (!stored) return undefined;

  const { userId, remembered, tokenHash, previousTokenHash, rotatedAt } = stored;
  if (digest(secret) === previousTokenHash && now < later(rotatedAt, GRACE_MS)) return { id, userId, remembered };
  if (digest(secret) !== tokenHash) {
    await endSession(tx, refreshToken);
    return undefined;
  }
  const next = randomToken();
  await tx
    .updateTable('sessions')
    .set({ tokenHash: digest(next), previousTokenHash: tokenHash, rotatedAt: now, expiresAt: idleEnd(remembered, now) })
    .where('id', '=', id)
    .execute();
  return { id, userId, remembered, refreshToken: `${id}.${next}` };
}

export async function endSession(db: Db, refreshToken: string | undefined): Promise<void> {
  const [id] = readRefreshToken(refreshToken);
  if (id) await endSessionById(db, id);
}

export async function endSessionById(db: Db, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

export async function endSessions(tx: Tx, userId: number, exceptId?: string): Promise<void> {
  const sessions = tx.deleteFrom('sessions').where('userId', '=', userId);
  await (exceptId ? sessions.where('id', '!=', exceptId) : sessions).execute();
}
