import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { loadIdentity } from '../../core/actor.ts';
import { type Api, NO_CONTENT, publicOperation, securedOperation } from '../../http/api.ts';
import { ACCESS_TOKEN_SECONDS, accessToken, findSessionId, logAs, unauthenticated } from '../../http/authentication.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { findUserByEmail } from '../users/get-user.ts';
import { describeSession } from './describe-session.ts';
import { EXAMPLE_SESSION } from './examples.ts';
import { credentials, session, tokens } from './schemas.ts';
import { endSession, REMEMBERED_MS, renewSession, type Session, sessionIdIn } from './sessions.ts';
import { signIn } from './sign-in.ts';

const EXAMPLE_TOKENS = { accessToken: 'eyJhbGciOi…', expiresIn: ACCESS_TOKEN_SECONDS };

export function sessionRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const isHttps = config.PUBLIC_URL?.startsWith('https:');
  // The prefix keeps other hosts of the domain from planting the cookie. Browsers take it only with the path `/`.
  const [cookieName, path] = isHttps ? ['__Host-dealerhub_refresh', '/'] : ['dealerhub_refresh', '/v1/auth'];
  const cookieOptions = { path, httpOnly: true, sameSite: 'strict', secure: isHttps || 'auto' } as const;

  /** `SameSite` still lets the domain's other hosts send it, such as the brand's website. */
  const refreshTokenOf = ({ cookies, headers }: FastifyRequest): string | undefined =>
    (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin' ? cookies[cookieName] : undefined;

  function grant(reply: FastifyReply, { key, refreshToken, remembered }: Session): z.infer<typeof tokens> {
    const maxAge = remembered ? REMEMBERED_MS / 1000 : undefined;
    if (refreshToken) reply.setCookie(cookieName, refreshToken, { ...cookieOptions, maxAge });
    return { accessToken: accessToken(api, key, clock()), expiresIn: ACCESS_TOKEN_SECONDS };
  }

  api.post(
    '/v1/auth/login',
    {
      config: { rateLimit: { max: 120, timeWindow: '5 minutes' } },
      schema: {
        ...publicOperation('Accounts', 'signIn', 'Sign in, and get a refresh cookie', {
          request: { username: 'alex@example.com', password: '…' },
          response: EXAMPLE_TOKENS,
        }),
        body: credentials,
        response: { 200: tokens },
      },
    },
    async (request, reply) => {
      const { body, headers } = request;
      const user = await findUserByEmail(db, body.username);
      if (user) logAs(request, { userId: user.id });
      const client = { userAgent: headers['user-agent'], sessionId: sessionIdIn(refreshTokenOf(request)) };
      const session = await signIn(platform, user, body, client);
      request.log.info({ secondStep: session.secondStep }, 'Signed in');
      return grant(reply, session);
    },
  );

  api.post(
    '/v1/auth/refresh',
    {
      schema: {
        ...publicOperation('Accounts', 'refreshSession', 'Trade the refresh cookie for a new one and an access token', {
          response: EXAMPLE_TOKENS,
        }),
        response: { 200: tokens },
      },
    },
    async (request, reply) => {
      const renewed = await inTransaction(db, (tx) => renewSession(tx, refreshTokenOf(request), clock()));
      if (!renewed) throw unauthenticated();
      logAs(request, renewed);
      if (renewed.wasReused) request.log.warn('A spent refresh token came back, so its session was ended');
      if (renewed.wasReused || !(await loadIdentity(db, renewed.userId))) throw unauthenticated();
      return grant(reply, renewed);
    },
  );

  api.post(
    '/v1/auth/logout',
    {
      schema: {
        ...publicOperation('Accounts', 'signOut', 'End the session of the refresh cookie or the access token'),
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const refreshToken = refreshTokenOf(request);
      await endSession(db, findSessionId(request, clock()));
      await endSession(db, sessionIdIn(refreshToken));
      if (refreshToken) reply.clearCookie(cookieName, cookieOptions);
      return reply.status(204).send();
    },
  );

  api.get(
    '/v1/auth/session',
    {
      schema: {
        ...securedOperation('profile', 'Accounts', 'getSession', 'Get who is signed in, and what they may do', {
          response: EXAMPLE_SESSION,
        }),
        response: { 200: session },
      },
    },
    ({ actor }) => describeSession(db, config, actor),
  );
}
