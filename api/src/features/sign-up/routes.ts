import { z } from 'zod';
import { getBrand } from '../../core/brands.ts';
import { type Api, NO_CONTENT, publicOperation } from '../../http/api.ts';
import { brandQuery, id } from '../../http/fields.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Point } from '../../platform/sphere.ts';
import { behindCaptcha } from '../captcha/behind-captcha.ts';
import { pointOf } from '../geocoding/labels.ts';
import { locate } from '../geocoding/locate.ts';
import { confirmSignUp } from './confirm-sign-up.ts';
import { confirmation, type SignUpForm, signUp, signUpDraft, startedSignUp } from './schemas.ts';
import { checkSignUp, startSignUp } from './start-sign-up.ts';
import { CODE, tryCode } from './unconfirmed.ts';

const TAG = 'Sign-up';
const COMPANY = {
  displayname: 'Example Solar',
  address: { street: 'Beispielweg', nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' },
  phone: '+49 30 23125100',
};

async function pinOf(platform: Platform, { address }: SignUpForm): Promise<Point | undefined> {
  const { country, street, city, nr, zipcode, state } = address;
  const optional = { nr: nr ?? undefined, zipcode: zipcode ?? undefined, state: state ?? undefined };
  const [place] = (await locate(platform, { country, street, city, ...optional })).places;
  return place && pointOf(place);
}

export function signUpRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;

  api.post(
    '/v1/sign-ups/check',
    {
      schema: {
        ...publicOperation(TAG, 'checkSignUp', 'Check the part of a sign-up that is filled in, and store nothing', {
          request: COMPANY,
        }),
        querystring: brandQuery,
        body: signUpDraft,
        response: NO_CONTENT,
      },
    },
    async ({ query, body }, reply) =>
      reply.status(204).send(await checkSignUp(db, (await getBrand(db, query.brand)).id, body)),
  );

  api.post(
    '/v1/sign-ups',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation(TAG, 'signUp', 'Sign a company up, which mails a code to its contact', {
          request: {
            ...COMPANY,
            contact: { firstname: 'Alex', lastname: 'Example', email: 'alex@example.com' },
            termsAccepted: true,
            privacyAccepted: true,
            captcha: 'eyJjaGFsbGVuZ2Ui…',
          },
          response: { token: 'q3Zr…', expiresIn: CODE.validMs / 1000 },
        }),
        querystring: brandQuery,
        body: signUp,
        response: { 202: startedSignUp },
      },
    },
    async ({ query, body: { captcha, ...form } }, reply) => {
      const brand = await getBrand(db, query.brand);
      await checkSignUp(db, brand.id, form);
      const token = await behindCaptcha(platform, { answer: captcha, action: 'sign_up' }, (tx) =>
        startSignUp(tx, config, brand.id, form, clock()),
      );
      return reply.status(202).send({ token, expiresIn: CODE.validMs / 1000 });
    },
  );

  api.post(
    '/v1/sign-ups/confirm',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation(
          TAG,
          'confirmSignUp',
          "Enter the mailed code, which hands the sign-up to the brand's staff",
          {
            request: { token: 'q3Zr…', code: '482913' },
            response: { orgunitID: 57, approval: 'PENDING' },
          },
        ),
        body: confirmation,
        response: { 201: z.object({ orgunitID: id, approval: z.enum(['PENDING']) }) },
      },
    },
    async ({ body }, reply) => {
      const proven = await tryCode(db, body.token, body.code, clock());
      const pin = await pinOf(platform, proven.form);
      const orgunitID = await inTransaction(db, (tx) => confirmSignUp(tx, config, proven, pin, clock()));
      return reply.status(201).send({ orgunitID, approval: 'PENDING' });
    },
  );
}
