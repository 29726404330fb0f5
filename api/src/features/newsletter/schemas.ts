import { z } from 'zod';
import { brandQuery, email, id, instant, language } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { captchaAnswer } from '../captcha/schemas.ts';
import { SUBSCRIPTION_SOURCES, SUBSCRIPTION_STATUSES } from './tables.ts';

export const subscriptionRequest = z.strictObject({ email, language: language.default('en'), captcha: captchaAnswer });

const decided = z.enum(SUBSCRIPTION_STATUSES).exclude(['PENDING']);

export const subscriber = z
  .object({
    id,
    email: z.string(),
    language: z.string(),
    status: decided,
    source: z.enum(SUBSCRIPTION_SOURCES),
    confirmedAt: instant,
    unsubscribedAt: instant.nullable(),
    privacyUrl: z.string().nullable().describe('The privacy text that was linked when they confirmed'),
    unsubscribeUrl: z.string().describe('Put it into each newsletter'),
  })
  .meta({ id: 'Subscriber' });
export type Subscriber = z.infer<typeof subscriber>;

export const subscribersQuery = listQuery(['CONFIRMED', 'EMAIL'], 'CONFIRMED_DESC').extend({
  ...brandQuery.shape,
  status: decided.default('CONFIRMED'),
});
export type SubscribersQuery = z.infer<typeof subscribersQuery>;

export const ownSubscription = z.object({
  brand: z.string(),
  brandName: z.string(),
  status: z.enum(SUBSCRIPTION_STATUSES).describe('`PENDING`: a link to confirm was mailed and still works'),
});
export type OwnSubscription = z.infer<typeof ownSubscription>;
