import cookie from '@fastify/cookie';
import jwt from '@fastify/jwt';
import type { FastifyRequest } from 'fastify';
import { type Actor, acting, loadIdentity } from '../core/actor.ts';
import type { Permission } from '../core/permissions.ts';
import type { Platform } from '../platform/platform.ts';
import { Problem } from '../platform/problem.ts';
import { installationSecret } from '../platform/secrets.ts';
import type { Api } from './api.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on routes that declare a permission. */
    actor: Actor;
    sessionId: string;
  }
}

export const ACCESS_TOKEN_SECONDS = 15 * 60;

export const unauthenticated = (): Problem => new Problem(401, 'unauthenticated', 'Please sign in.');

export function accessToken(api: Api, sessionId: string, now: Date): string {
  const iat = Math.floor(now.getTime() / 1000);
  return api.jwt.sign({ sid: sessionId, iat, exp: iat + ACCESS_TOKEN_SECONDS });
}

/** The session that a request's access token names, if that is valid. */
export function findSessionId(request: FastifyRequest, now: Date): string | undefined {
  const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  try {
    return request.server.jwt.verify<{ sid: string }>(token, { clockTimestamp: now.getTime(), algorithms: ['HS256'] })
      .sid;
  } catch {
    return undefined;
  }
}

/**
 * Guards every route of `api` with the permission that it declares. A token only names a session, and roles are read
 * for each request, so signing out, removing a user and changing roles take effect at once.
 */
export async function authenticate(api: Api, { db, clock }: Platform): Promise<void> {
  await api.register(cookie);
  await api.register(jwt, { secret: await installationSecret(db, 'access-tokens') });
  api.decorateRequest('actor');
  api.decorateRequest('sessionId', '');

  api.addHook('onRoute', ({ url, schema }) => {
    if (!schema?.security) throw new Error(`${url} must be a publicOperation or a securedOperation.`);
  });

  // After the rate limit, but before a stranger's body is read.
  api.addHook('preParsing', async (request) => {
    const permission = (request.routeOptions.schema as { 'x-permission'?: Permission })['x-permission'];
    if (!permission) return;
    const now = clock();
    const sessionId = findSessionId(request, now);
    if (!sessionId) throw unauthenticated();
    request.sessionId = sessionId;
    const sessions = db.selectFrom('sessions').select('userId').where('expiresAt', '>', now);
    const session = await sessions.where('id', '=', request.sessionId).executeTakeFirst();
    const identity = session && (await loadIdentity(db, session.userId));
    if (!identity) throw unauthenticated();
    request.actor = acting(identity, permission);
  });
}
