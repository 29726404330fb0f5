import { z } from 'zod';
import { getBrand } from '../../core/brands.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { type Api, NO_CONTENT, publicOperation, securedOperation } from '../../http/api.ts';
import { brandQuery, idParams, listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { linkInvalid } from '../accounts/one-time-secrets.ts';
import { linkToken } from '../accounts/schemas.ts';
import { behindCaptcha } from '../captcha/behind-captcha.ts';
import { CONSUMERS_ONLY, consumerOperation } from '../consumer-accounts/consumers-only.ts';
import { getUser } from '../users/get-user.ts';
import { findSubscribers, subscriptionsOf } from './find-subscriptions.ts';
import { ownSubscription, type Subscriber, subscriber, subscribersQuery, subscriptionRequest } from './schemas.ts';
import { confirmSubscription, requestSubscription, unsubscribe } from './subscribe.ts';

const TAG = 'Newsletter';

const SUBSCRIBER: Subscriber = {
  id: 7,
  email: 'alex@example.com',
  language: 'en',
  status: 'CONFIRMED',
  source: 'SALE',
  confirmedAt: '2026-05-04T09:30:00.000Z',
  unsubscribedAt: null,
  privacyUrl: 'https://brand.example/privacy',
  unsubscribeUrl: 'https://dealerhub.example/portal/unsubscribe/q3Zr…?brand=default',
};

function publicRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const byLink = (operationId: string, summary: string) => ({
    schema: {
      ...publicOperation(TAG, operationId, summary, { request: { token: 'q3Zr…' } }),
      body: z.strictObject({ token: linkToken }),
      response: NO_CONTENT,
    },
  });

  api.post(
    '/v1/newsletter/subscribe',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation(TAG, 'subscribe', 'Mail a link that confirms a subscription, unless there is one', {
          request: { email: 'alex@example.com', language: 'en', captcha: 'eyJjaGFsbGVuZ2Ui…' },
        }),
        querystring: brandQuery,
        body: subscriptionRequest,
        response: NO_CONTENT,
      },
    },
    async ({ query, body: { captcha, ...form } }, reply) => {
      const { id: brandId } = await getBrand(db, query.brand);
      await behindCaptcha(platform, { answer: captcha, action: 'sign_up' }, (tx) =>
        requestSubscription(tx, { ...form, brandId, source: 'FORM' }, clock()),
      );
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/newsletter/confirm',
    byLink('confirmSubscription', 'Confirm a subscription within 24 hours'),
    async ({ body }, reply) => reply.status(204).send(await confirmSubscription(db, config, body.token, clock())),
  );

  api.post(
    '/v1/newsletter/unsubscribe',
    byLink('unsubscribe', "End a subscription with a newsletter's link"),
    async ({ body }, reply) => {
      if (!(await unsubscribe(db, { unsubscribeToken: body.token }, clock()))) throw linkInvalid();
      return reply.status(204).send();
    },
  );
}

function ownRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/consumer/newsletters',
    {
      ...CONSUMERS_ONLY,
      schema: {
        ...consumerOperation('listOwnNewsletters', "Whether one gets each brand's newsletter", {
          response: wholeList([{ brand: 'default', brandName: 'Example', status: 'CONFIRMED' }]),
        }),
        response: { 200: listOf(ownSubscription) },
      },
    },
    async ({ actor }) => wholeList(await subscriptionsOf(db, (await getUser(db, actor.userId)).email, clock())),
  );

  api.put(
    '/v1/consumer/newsletters/:brand',
    {
      ...CONSUMERS_ONLY,
      config: FORM_LIMIT,
      schema: {
        ...consumerOperation('chooseOwnNewsletter', 'Ask for a link that confirms a subscription, or end one', {
          request: { subscribed: true },
        }),
        params: z.object({ brand: brandQuery.shape.brand.unwrap().meta({ examples: ['default'] }) }),
        body: z.strictObject({ subscribed: z.boolean() }),
        response: NO_CONTENT,
      },
    },
    async ({ actor, params, body }, reply) => {
      const { id: brandId } = await actorBrand(db, actor, params.brand);
      const { email, language } = await getUser(db, actor.userId);
      await inTransaction(db, async (tx) => {
        if (body.subscribed) await requestSubscription(tx, { brandId, email, language, source: 'ACCOUNT' }, clock());
        else await unsubscribe(tx, { brandId, email }, clock());
      });
      return reply.status(204).send();
    },
  );
}

function staffRoutes(api: Api, { db, config, clock }: Platform): void {
  api.get(
    '/v1/newsletter/subscribers',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'listSubscribers', "Search and export a brand's subscribers", {
          response: wholeList([SUBSCRIBER]),
        }),
        querystring: subscribersQuery,
        response: listResponse(subscriber),
      },
    },
    async ({ actor, query }, reply) => {
      const source = findSubscribers(db, config, await actorBrand(db, actor, query.brand), query);
      return sendList(reply, query, { name: 'subscribers', item: subscriber, source });
    },
  );

  api.post(
    '/v1/newsletter/subscribers/:id/unsubscribe',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'unsubscribeSubscriber', "End a subscription at its owner's wish"),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params: { id } }, reply) => {
      const inReach = db.selectFrom('newsletterSubscriptions').select('id').where(brandInReach(actor, 'brandId'));
      if (!(await inReach.where('id', '=', id).executeTakeFirst())) throw notFound('subscriber');
      await unsubscribe(db, { id }, clock());
      return reply.status(204).send();
    },
  );
}

export function newsletterRoutes(api: Api, platform: Platform): void {
  publicRoutes(api, platform);
  ownRoutes(api, platform);
  staffRoutes(api, platform);
}
