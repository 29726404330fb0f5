import { z } from 'zod';
import { getBrand } from '../../core/brands.ts';
import { type Api, NO_CONTENT, publicOperation } from '../../http/api.ts';
import { brandQuery } from '../../http/fields.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashNewPassword } from '../accounts/passwords.ts';
import { behindCaptcha } from '../captcha/behind-captcha.ts';
import { newAccount, signUpRequest } from './schemas.ts';
import { findSignUp, openAccount, requestSignUp } from './sign-up.ts';

const TAG = 'Consumer accounts';

export function consumerSignUpRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const [token, email] = ['q3Zr…', 'alex@example.com'];

  api.post(
    '/v1/consumer/sign-ups',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation(TAG, 'signUpConsumer', 'Mail a link that opens an account, or word that there is one', {
          request: { email, language: 'en', captcha: 'eyJjaGFsbGVuZ2Ui…' },
        }),
        querystring: brandQuery,
        body: signUpRequest,
        response: NO_CONTENT,
      },
    },
    async ({ query, body: { captcha, ...form } }, reply) => {
      const { id: brandId } = await getBrand(db, query.brand);
      await behindCaptcha(platform, { answer: captcha, action: 'sign_up' }, (tx) =>
        requestSignUp(tx, config, { ...form, brandId }, clock()),
      );
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/consumer/sign-ups/check',
    {
      schema: {
        ...publicOperation(TAG, 'checkConsumerSignUp', 'Ask whose link it is, without using it up', {
          request: { token },
          response: { email },
        }),
        body: newAccount.pick({ token: true }),
        response: { 200: z.object({ email: z.string() }) },
      },
    },
    ({ body }) => findSignUp(db, body.token, clock()),
  );

  api.post(
    '/v1/consumer/sign-ups/confirm',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation(TAG, 'confirmConsumerSignUp', 'Open the account with the mailed link, within 24 hours', {
          request: { token, firstname: 'Alex', lastname: 'Example', password: 'Four-classes-8', termsAccepted: true },
        }),
        body: newAccount,
        response: NO_CONTENT,
      },
    },
    async ({ body }, reply) => {
      const passwordHash = await hashNewPassword(db, body.password);
      return reply
        .status(204)
        .send(await inTransaction(db, (tx) => openAccount(tx, config, body, passwordHash, clock())));
    },
  );
}
