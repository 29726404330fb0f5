import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { loadIdentity } from '../../core/actor.ts';
import { type Api, NO_CONTENT, publicOperation, securedOperation } from '../../http/api.ts';
import { ACCESS_TOKEN_SECONDS, accessToken, findSessionId, unauthenticated } from '../../http/authentication.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { describeSession } from './describe-session.ts';
import { EXAMPLE_SESSION } from './examples.ts';
import { credentials, session, tokens } from './schemas.ts';
import { endSession, endSessionById, REMEMBERED_MS, renewSession, type Session } from './sessions.ts';
import { signIn } from './sign-in.ts';

const COOKIE = 'dealerhub_refresh';
const EXAMPLE_TOKENS = { accessToken: 'eyJhbGciOi…', expiresIn: ACCESS_TOKEN_SECONDS };

export function sessionRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const secure = config.PUBLIC_URL?.startsWith('https:') || 'auto';
  const cookieOptions = { path: '/v1/auth', httpOnly: true, sameSite: 'strict', secure } as const;

  function grant(reply: FastifyReply, { id, refreshToken, remembered }: Session): z.infer<typeof tokens> {
    const maxAge = remembered ? REMEMBERED_MS / 1000 : undefined;
    if (refreshToken) reply.setCookie(COOKIE, refreshToken, { ...cookieOptions, maxAge });
    return { accessToken: accessToken(api, id, clock()), expiresIn: ACCESS_TOKEN_SECONDS };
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
    async ({ body }, reply) => grant(reply, await signIn(platform, body)),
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
    async ({ cookies }, reply) => {
      const renewed = await inTransaction(db, (tx) => renewSession(tx, cookies[COOKIE], clock()));
      if (!renewed || !(await loadIdentity(db, renewed.userId))) throw unauthenticated();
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
      const sessionId = findSessionId(request, clock());
      if (sessionId) await endSessionById(db, sessionId);
      await endSession(db, request.cookies[COOKIE]);
      return reply.clearCookie(COOKIE, cookieOptions).status(204).send();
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
