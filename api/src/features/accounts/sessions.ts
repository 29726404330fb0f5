import Bowser from 'bowser';
import type { Generated } from 'kysely';
import { sessionIdOf } from '../../http/authentication.ts';
import { DAY_MS, HOUR_MS, later } from '../../platform/clock.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import type { OpenSession } from './schemas.ts';
import { digest, randomToken } from './tokens.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    sessions: {
      /** The hash of the key that its tokens hold. */
      id: string;
      userId: number;
      remembered: boolean;
      /** The names of the browser and the system. */
      device: string | null;
      tokenHash: string;
      previousTokenHash: string | null;
      wrongPasswords: Generated<number>;
      startedAt: Date;
      rotatedAt: Date;
      expiresAt: Date;
    };
  }
}

export interface Session {
  key: string;
  userId: number;
  /** Undefined if the client's cookie is to stay as it is. */
  refreshToken?: string;
  remembered: boolean;
}

export const REMEMBERED_MS = 30 * DAY_MS;
const LONGEST_MS = DAY_MS;
const IDLE_MS = 12 * HOUR_MS;

/** Two tabs may refresh at the same moment with one cookie. */
const GRACE_MS = 30_000;

const MOST_LISTED = 100;

/** When a session that was used just now will end. */
function endOf(remembered: boolean, startedAt: Date, now: Date): Date {
  if (remembered) return later(startedAt, REMEMBERED_MS);
  return new Date(Math.min(startedAt.getTime() + LONGEST_MS, now.getTime() + IDLE_MS));
}

function deviceOf(userAgent: string | undefined): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent.slice(0, 300));
  return [browser.name?.slice(0, 40), os.name].filter(Boolean).join(', ') || null;
}

export async function startSession(
  tx: Tx,
  { userId, remembered, userAgent }: { userId: number; remembered: boolean; userAgent?: string },
  now: Date,
): Promise<Session> {
  const [key, secret] = [randomToken(), randomToken()];
  const times = { startedAt: now, rotatedAt: now, expiresAt: endOf(remembered, now, now) };
  const hashes = { id: sessionIdOf(key), tokenHash: digest(secret) };
  await tx
    .insertInto('sessions')
    .values({ userId, remembered, device: deviceOf(userAgent), ...hashes, ...times })
    .execute();
  return { key, userId, remembered, refreshToken: `${key}.${secret}` };
}

const readRefreshToken = (token = ''): string[] => /^([\w-]+)\.([\w-]+)$/.exec(token)?.slice(1) ?? [];

export function sessionIdIn(refreshToken: string | undefined): string | undefined {
  const [key] = readRefreshToken(refreshToken);
  return key && sessionIdOf(key);
}

/** Trades a refresh token for the next. One that was spent earlier may be stolen, so it ends the session. */
export async function renewSession(
  tx: Tx,
  refreshToken: string | undefined,
  now: Date,
): Promise<(Session & { wasReused?: true }) | undefined> {
  const [key, secret] = readRefreshToken(refreshToken);
  if (!key || !secret) return undefined;
  const id = sessionIdOf(key);
  const sessions = tx.selectFrom('sessions').selectAll().where('expiresAt', '>', now).forUpdate();
  const stored = await sessions.where('id', '=', id).executeTakeFirst();
  if (!stored) return undefined;

  const { userId, remembered, tokenHash, previousTokenHash, startedAt, rotatedAt } = stored;
  if (digest(secret) === previousTokenHash && now < later(rotatedAt, GRACE_MS)) return { key, userId, remembered };
  if (digest(secret) !== tokenHash) {
    await endSession(tx, id);
    return { key, userId, remembered, wasReused: true };
  }
  const next = randomToken();
  const expiresAt = endOf(remembered, startedAt, now);
  await tx
    .updateTable('sessions')
    .set({ tokenHash: digest(next), previousTokenHash: tokenHash, rotatedAt: now, expiresAt })
    .where('id', '=', id)
    .execute();
  return { key, userId, remembered, refreshToken: `${key}.${next}` };
}

/** The current one first, then the most recently used. */
export async function openSessions(db: Db, userId: number, currentId: string, now: Date): Promise<OpenSession[]> {
  const rows = await db
    .selectFrom('sessions')
    .select(['id', 'device', 'startedAt', 'rotatedAt'])
    .where('userId', '=', userId)
    .where('expiresAt', '>', now)
    .orderBy((row) => row('id', '=', currentId), 'desc')
    .orderBy('rotatedAt', 'desc')
    .orderBy('id')
    .limit(MOST_LISTED)
    .execute();
  return rows.map(({ id, device, startedAt, rotatedAt }) => ({
    id,
    device,
    current: id === currentId,
    startedAt: startedAt.toISOString(),
    renewedAt: rotatedAt.toISOString(),
  }));
}

/** With `userId`, only if the session is that user's. */
export async function endSession(db: Db, id: string | undefined, userId?: number): Promise<void> {
  if (!id) return;
  const session = db.deleteFrom('sessions').where('id', '=', id);
  await (userId ? session.where('userId', '=', userId) : session).execute();
}

export async function endSessions(db: Db, userId: number, exceptId?: string): Promise<void> {
  const sessions = db.deleteFrom('sessions').where('userId', '=', userId);
  await (exceptId ? sessions.where('id', '!=', exceptId) : sessions).execute();
}
