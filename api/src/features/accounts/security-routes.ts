import { z } from 'zod';
import { type Api, type Example, NO_CONTENT, type Operation, securedOperation } from '../../http/api.ts';
import { listOf, wholeList } from '../../http/fields.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import type { Platform } from '../../platform/platform.ts';
import { getUser } from '../users/get-user.ts';
import { brandOfUser } from './account-mail.ts';
import { offerAuthenticator } from './authenticators.ts';
import { confirmedUser } from './current-password.ts';
import { EXAMPLE_OFFER, EXAMPLE_OPEN_SESSION, EXAMPLE_PROFILE } from './examples.ts';
import { typedPassword } from './passwords.ts';
import { adoptAuthenticator } from './profile.ts';
import { authenticatorOffer, newAuthenticator, openSession, profile } from './schemas.ts';
import { endSession, endSessions, openSessions } from './sessions.ts';

const operation = (operationId: string, summary: string, example?: Example): Operation =>
  securedOperation('profile', 'Profile', operationId, summary, example);

/** A user's own sessions and authenticator app. */
export function securityRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/trader/profile/sessions',
    {
      schema: {
        ...operation('listOwnSessions', 'List where you are signed in: the latest 100 sessions', {
          response: wholeList([EXAMPLE_OPEN_SESSION]),
        }),
        response: { 200: listOf(openSession) },
      },
    },
    async ({ actor, sessionId }) => wholeList(await openSessions(db, actor.userId, sessionId, clock())),
  );

  api.post(
    '/v1/trader/profile/sessions/end',
    {
      config: FORM_LIMIT,
      schema: {
        ...operation('endOwnSessions', 'End one of your sessions, or all but this one', {
          request: { currentPassword: '…' },
        }),
        body: z.strictObject({
          currentPassword: typedPassword,
          sessionID: z
            .string()
            .regex(/^[0-9a-f]{64}$/)
            .optional()
            .describe('Default: all others'),
        }),
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { currentPassword, sessionID } = request.body;
      const user = await confirmedUser(db, request, currentPassword);
      await (sessionID ? endSession(db, sessionID, user.id) : endSessions(db, user.id, request.sessionId));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/trader/profile/authenticator/offer',
    {
      config: { rateLimit: { max: 60, timeWindow: '10 minutes' } },
      schema: {
        ...operation('offerAuthenticator', 'Make a secret for an authenticator app. Nothing is stored yet', {
          response: EXAMPLE_OFFER,
        }),
        response: { 200: authenticatorOffer },
      },
    },
    async ({ actor }) => {
      const user = await getUser(db, actor.userId);
      return offerAuthenticator((await brandOfUser(db, user)).name, user.email);
    },
  );

  api.put(
    '/v1/trader/profile/authenticator',
    {
      config: FORM_LIMIT,
      schema: {
        ...operation('setAuthenticator', "Sign in with this app's codes from now on, which ends your other sessions", {
          request: { secret: EXAMPLE_OFFER.secret, code: '123456', currentPassword: '…' },
          response: { ...EXAMPLE_PROFILE, signInCode: 'APP' },
        }),
        body: newAuthenticator,
        response: { 200: profile },
      },
    },
    (request) => adoptAuthenticator(platform, request, request.body),
  );
}
