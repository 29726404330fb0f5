import { z } from 'zod';
import { type Api, NO_CONTENT, publicOperation } from '../../http/api.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { behindCaptcha } from '../captcha/behind-captcha.ts';
import { getUser } from '../users/get-user.ts';
import { findLink, LINK_PURPOSES } from './one-time-secrets.ts';
import { hashNewPassword, newPassword } from './passwords.ts';
import { confirmLink, requestLink, setPasswordByLink } from './recovery.ts';
import { linkPurpose, linkRequest, linkToken } from './schemas.ts';

const REQUESTS = [
  {
    kind: 'recovery',
    operationId: 'requestRecoveryLink',
    summary: 'Mail a link to set a password, if the account exists',
  },
  {
    kind: 'unblock',
    operationId: 'requestUnblockLink',
    summary: 'Mail a link that unblocks the account, if it exists',
  },
] as const;

/** Tokens travel in bodies, so that no proxy logs them. */
export function linkRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const tokenBody = z.strictObject({ token: linkToken });
  const request = { token: 'q3Zr…' };

  for (const { kind, operationId, summary } of REQUESTS) {
    api.post(
      `/v1/auth/${kind}`,
      {
        config: FORM_LIMIT,
        schema: {
          ...publicOperation('Accounts', operationId, summary, {
            request: { username: 'alex@example.com', captcha: 'eyJjaGFsbGVuZ2Ui…' },
          }),
          body: linkRequest,
          response: NO_CONTENT,
        },
      },
      async ({ body }, reply) => {
        await behindCaptcha(platform, { answer: body.captcha, action: 'recovery' }, (tx) =>
          requestLink(tx, body.username, kind),
        );
        return reply.status(204).send();
      },
    );
  }

  api.post(
    '/v1/auth/links/check',
    {
      schema: {
        ...publicOperation('Accounts', 'checkLink', 'Ask what a mailed link is for, without using it up', {
          request,
          response: { purpose: 'RECOVERY', email: 'alex@example.com' },
        }),
        body: tokenBody,
        response: { 200: z.object({ purpose: linkPurpose, email: z.string() }) },
      },
    },
    async ({ body }) => {
      const { purpose, subject, userId } = await findLink(db, body.token, LINK_PURPOSES, clock());
      return { purpose, email: subject ?? (await getUser(db, userId)).email };
    },
  );

  api.post(
    '/v1/auth/links/confirm',
    {
      schema: {
        ...publicOperation('Accounts', 'confirmLink', 'Use a link that unblocks an account or confirms an address', {
          request,
          response: { purpose: 'UNBLOCK' },
        }),
        body: tokenBody,
        response: { 200: z.object({ purpose: linkPurpose }) },
      },
    },
    async ({ body }) => ({ purpose: await inTransaction(db, (tx) => confirmLink(tx, config, body.token, clock())) }),
  );

  api.post(
    '/v1/password/password-by-operation-token',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation('Accounts', 'setPasswordByLink', 'Set a password with a first-access or recovery link', {
          request: { ...request, password: 'Four-classes-8' },
        }),
        body: tokenBody.extend({ password: newPassword }),
        response: NO_CONTENT,
      },
    },
    async ({ body }, reply) => {
      const passwordHash = await hashNewPassword(db, body.password);
      await inTransaction(db, (tx) => setPasswordByLink(tx, config, body.token, passwordHash, clock()));
      return reply.status(204).send();
    },
  );
}
