import { createHash } from 'node:crypto';
import cookie from '@fastify/cookie';
import jwt from '@fastify/jwt';
import type { FastifyRequest } from 'fastify';
import { type Actor, acting, type Identity, loadIdentity } from '../core/actor.ts';
import { API_KEY_PREFIX, identifyKey } from '../core/api-keys.ts';
import type { Permission } from '../core/permissions.ts';
import type { Platform } from '../platform/platform.ts';
import { Problem } from '../platform/problem.ts';
import { installationSecret } from '../platform/secrets.ts';
import type { Api, Operation } from './api.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on routes that declare a permission. */
    actor: Actor;
    sessionId: string;
    /** Set before the rate limit applies, if such a route is called with a valid API key. */
    keyIdentity?: Identity;
  }
}

export const ACCESS_TOKEN_SECONDS = 15 * 60;

export const unauthenticated = (): Problem => new Problem(401, 'unauthenticated', 'Please sign in.');

const invalidKey = (): Problem =>
  new Problem(401, 'invalid_api_key', 'This API key is unknown or revoked, or its company is no longer a partner.');

const bearerToken = ({ headers }: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

const bearsKey = (request: FastifyRequest): boolean => bearerToken(request).startsWith(API_KEY_PREFIX);

const permissionFor = ({ routeOptions }: FastifyRequest): Permission | undefined =>
  (routeOptions.schema as Operation)['x-permission'];

const AUDIENCE = 'dealerhub-api';

/** Tokens hold a session's key and the database only its hash, so the signing key and a backup do not make a token. */
export const sessionIdOf = (key: string): string => createHash('sha256').update(key).digest('hex');

export function accessToken(api: Api, sessionKey: string, now: Date): string {
  const iat = Math.floor(now.getTime() / 1000);
  return api.jwt.sign({ sid: sessionKey, aud: AUDIENCE, iat, exp: iat + ACCESS_TOKEN_SECONDS });
}

/** The session that a request's access token names, if that is valid. */
export function findSessionId(request: FastifyRequest, now: Date): string | undefined {
  try {
    const { sid } = request.server.jwt.verify<{ sid: string }>(bearerToken(request), {
      algorithms: ['HS256'],
      allowedAud: AUDIENCE,
      requiredClaims: ['sid', 'aud', 'exp'],
      clockTimestamp: now.getTime(),
    });
    return sessionIdOf(sid);
  } catch {
    return undefined;
  }
}

/** From here on, the request's lines in the log say who it was. */
export function logAs(request: FastifyRequest, { userId, apiKeyId }: Pick<Identity, 'userId' | 'apiKeyId'>): void {
  request.log = request.log.child(apiKeyId ? { apiKeyID: apiKeyId } : { userID: userId });
}

/**
 * Guards every route of `api` with the permission that it declares. A token only names a session, and roles are read
 * for each request, so signing out, removing a user, changing roles and revoking a key take effect at once.
 */
export async function authenticate(api: Api, { db, clock }: Platform): Promise<void> {
  await api.register(cookie);
  await api.register(jwt, { secret: await installationSecret(db, 'access-tokens') });
  api.decorateRequest('actor');
  api.decorateRequest('sessionId', '');
  api.decorateRequest('keyIdentity');

  api.addHook('onRoute', ({ url, schema }) => {
    if (!schema?.security) throw new Error(`${url} must be a publicOperation or a securedOperation.`);
  });

  async function signedInUser(request: FastifyRequest): Promise<Identity | undefined> {
    const now = clock();
    request.sessionId = findSessionId(request, now) ?? '';
    if (!request.sessionId) return undefined;
    const sessions = db.selectFrom('sessions').select('userId').where('expiresAt', '>', now);
    const session = await sessions.where('id', '=', request.sessionId).executeTakeFirst();
    return session && loadIdentity(db, session.userId);
  }

  // Only a real key gets a rate limit of its own, so it is looked up first.
  api.addHook('onRequest', async (request) => {
    if (permissionFor(request) && bearsKey(request))
      request.keyIdentity = await identifyKey(db, bearerToken(request), clock());
  });

  // After the rate limit, but before a stranger's body is read.
  api.addHook('preParsing', async (request) => {
    const permission = permissionFor(request);
    if (!permission) return;
    const identity = request.keyIdentity ?? (await signedInUser(request));
    if (!identity) throw bearsKey(request) ? invalidKey() : unauthenticated();
    logAs(request, identity);
    request.actor = acting(identity, permission);
  });

  // Only the code: a problem's text may quote what was sent.
  api.addHook('onError', (request, _reply, error, done) => {
    if (error instanceof Problem) request.log.info({ req: request, status: error.status, code: error.code }, 'Refused');
    done();
  });
}
