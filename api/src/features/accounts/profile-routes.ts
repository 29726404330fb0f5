import { z } from 'zod';
import { type Api, type Example, NO_CONTENT, type Operation, securedOperation } from '../../http/api.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { getUser } from '../users/get-user.ts';
import { confirmedUser } from './current-password.ts';
import { acceptTerms } from './describe-session.ts';
import { EXAMPLE_PROFILE } from './examples.ts';
import { hashNewPassword, newPassword, typedPassword } from './passwords.ts';
import { changeProfile, profileOf, requestEmailChange, sendPhoneCode, verifyPhone } from './profile.ts';
import { replacePassword } from './recovery.ts';
import { emailChange, profile, profilePatch, verificationCode } from './schemas.ts';

const operation = (operationId: string, summary: string, example?: Example): Operation =>
  securedOperation('profile', 'Profile', operationId, summary, example);

export function profileRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const response = EXAMPLE_PROFILE;

  api.get(
    '/v1/trader/profile/personal-details',
    { schema: { ...operation('getProfile', 'Get your own details', { response }), response: { 200: profile } } },
    async ({ actor }) => profileOf(await getUser(db, actor.userId)),
  );

  api.post(
    '/v1/trader/profile/personal-details',
    {
      config: { rateLimit: { max: 60, timeWindow: '10 minutes' } },
      schema: {
        ...operation('changeProfile', 'Change some of your own details', {
          request: { preferredLanguage: 'de' },
          response,
        }),
        body: profilePatch,
        response: { 200: profile },
      },
    },
    (request) => changeProfile(platform, request, request.body),
  );

  api.post(
    '/v1/trader/profile/password',
    {
      config: FORM_LIMIT,
      schema: {
        ...operation('changePassword', 'Change your password, which ends your other sessions', {
          request: { currentPassword: '…', password: 'Four-classes-8' },
        }),
        body: z.strictObject({ currentPassword: typedPassword, password: newPassword }),
        response: NO_CONTENT,
      },
    },
    async ({ actor, sessionId, body }, reply) => {
      const user = await confirmedUser(db, { actor, sessionId }, body.currentPassword);
      const change = { passwordHash: await hashNewPassword(db, body.password), keepSessionId: sessionId };
      await inTransaction(db, (tx) => replacePassword(tx, config, user, change, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/trader/profile/email',
    {
      config: FORM_LIMIT,
      schema: {
        ...operation('requestEmailChange', 'Mail a link to a new address, which counts once the link is used', {
          request: { email: 'new@example.com', currentPassword: '…' },
        }),
        body: emailChange,
        response: NO_CONTENT,
      },
    },
    async ({ actor, sessionId, body }, reply) => {
      const user = await confirmedUser(db, { actor, sessionId }, body.currentPassword);
      return reply.status(204).send(await requestEmailChange(platform, user, body.email));
    },
  );

  api.post(
    '/v1/trader/profile/phone-code',
    {
      config: FORM_LIMIT,
      schema: { ...operation('sendPhoneCode', 'Text a code to your phone'), response: NO_CONTENT },
    },
    async ({ actor }, reply) => reply.status(204).send(await sendPhoneCode(platform, await getUser(db, actor.userId))),
  );

  api.post(
    '/v1/trader/profile/phone-verification',
    {
      schema: {
        ...operation('verifyPhone', 'Prove your phone number with its code', { request: { code: '123456' }, response }),
        body: z.strictObject({ code: verificationCode }),
        response: { 200: profile },
      },
    },
    async ({ actor, body }) => verifyPhone(platform, await getUser(db, actor.userId), body.code),
  );

  api.post(
    '/v1/trader/profile/terms-acceptance',
    { schema: { ...operation('acceptTerms', "Accept your brands' current terms"), response: NO_CONTENT } },
    async ({ actor }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => acceptTerms(tx, config, actor, clock()))),
  );
}
