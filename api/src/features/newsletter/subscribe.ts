import { type Expression, type Selectable, type SqlBool, sql } from 'kysely';
import type { Config } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import { later, MINUTE_MS } from '../../platform/clock.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { linkInvalid } from '../accounts/one-time-secrets.ts';
import { digest, randomToken } from '../accounts/tokens.ts';
import { mailConsumerLink } from '../consumer-accounts/link-mail.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { aboutSubscription, CONFIRMATION_WINDOW_MS } from './tables.ts';

type Wish = Pick<Selectable<Tables['newsletterSubscriptions']>, 'brandId' | 'email' | 'language' | 'source'>;

/** Keeps a stranger from flooding an inbox. */
const BETWEEN_MAILS_MS = 10 * MINUTE_MS;

export const mailConfirmationLink: Job<{ subscriptionID: number | null }> = {
  name: 'mail-newsletter-confirmation',
  run: ({ db, config, clock }, { subscriptionID: id }) =>
    inTransaction(db, async (tx) => {
      const token = randomToken();
      const subscription = await tx
        .updateTable('newsletterSubscriptions')
        .set({ confirmationHash: digest(token) })
        .where('id', '=', id)
        .where('status', '!=', 'CONFIRMED')
        .where('confirmationHash', 'is', null)
        .returning(['id', 'brandId', 'email', 'language'])
        .executeTakeFirst();
      if (!subscription) return;
      const link = { about: aboutSubscription(subscription.id), page: `confirm-newsletter/${token}` };
      await mailConsumerLink(tx, config, { ...subscription, ...link, kind: 'newsletter' }, clock());
    }),
};

/** Nobody is subscribed before they confirm. A job is queued either way, so the answer's time tells nothing. */
export async function requestSubscription(tx: Tx, { email, brandId, ...wish }: Wish, now: Date): Promise<void> {
  const pause = wish.source === 'ACCOUNT' ? 0 : BETWEEN_MAILS_MS;
  const request = { ...wish, requestedAt: now, confirmationHash: null };
  const asked = await tx
    .insertInto('newsletterSubscriptions')
    .values({ ...request, brandId, email: email.toLowerCase(), status: 'PENDING', unsubscribeToken: randomToken() })
    .onConflict((conflict) =>
      conflict
        .columns(['email', 'brandId'])
        .doUpdateSet(request)
        .where('newsletterSubscriptions.status', '!=', 'CONFIRMED')
        .where('newsletterSubscriptions.requestedAt', '<=', later(now, -pause)),
    )
    .returning('id')
    .executeTakeFirst();
  await enqueue(tx, mailConfirmationLink, { subscriptionID: asked?.id ?? null });
}

/** Opening the link twice does no harm. */
export async function confirmSubscription(db: Db, config: Config, token: string, now: Date): Promise<void> {
  const subscription = await db
    .selectFrom('newsletterSubscriptions')
    .select(['id', 'brandId', 'status'])
    .where('confirmationHash', '=', digest(token))
    .where('requestedAt', '>', later(now, -CONFIRMATION_WINDOW_MS))
    .executeTakeFirst();
  if (!subscription) throw linkInvalid();
  if (subscription.status === 'CONFIRMED') return;
  const privacyUrl = (await settingsWithPages(db, config, subscription.brandId))(brandSettings.privacyUrl);
  await db
    .updateTable('newsletterSubscriptions')
    .set({ status: 'CONFIRMED', confirmedAt: now, unsubscribedAt: null, privacyUrl })
    .where('id', '=', subscription.id)
    .execute();
}

/** Says whether there is such a subscription. A link to confirm it ends too. */
export async function unsubscribe(
  db: Db,
  which: { id: number } | { unsubscribeToken: string } | { email: string; brandId: number },
  now: Date,
): Promise<boolean> {
  // A repeat keeps the first date, unless a subscription was asked for in between.
  const unsubscribedAt = sql<Date>`case when unsubscribed_at >= requested_at then unsubscribed_at else ${now} end`;
  const ended = await db
    .updateTable('newsletterSubscriptions')
    .set({ status: 'UNSUBSCRIBED', confirmationHash: null, unsubscribedAt })
    .where(({ and }) => and(which))
    .returning('id')
    .execute();
  return ended.length > 0;
}

/** Deletes subscriptions with their mail. */
export async function forgetSubscriptions(tx: Tx, which: Expression<SqlBool>): Promise<void> {
  const deleted = await tx.deleteFrom('newsletterSubscriptions').where(which).returning('id').execute();
  for (const { id } of deleted) await forgetMail(tx, aboutSubscription(id));
}

export const forgetUnconfirmedSubscriptions: Job = {
  name: 'forget-unconfirmed-subscriptions',
  schedule: '47 * * * *',
  run: ({ db, clock }) =>
    inTransaction(db, (tx) =>
      forgetSubscriptions(tx, sql`confirmed_at is null and requested_at <= ${later(clock(), -CONFIRMATION_WINDOW_MS)}`),
    ),
};
