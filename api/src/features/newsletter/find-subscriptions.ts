import { sql } from 'kysely';
import type { Config } from '../../config.ts';
import type { Brand } from '../../core/brands.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { later } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import type { OwnSubscription, Subscriber, SubscribersQuery } from './schemas.ts';
import { CONFIRMATION_WINDOW_MS } from './tables.ts';

const SORTS = { CONFIRMED: 'confirmedAt', EMAIL: 'email' };

/** An address that never confirmed is shown to nobody. */
export function findSubscribers(db: Db, config: Config, brand: Brand, query: SubscribersQuery): ListSource<Subscriber> {
  const { q, status, sortOrder } = query;
  const matches = db
    .selectFrom('newsletterSubscriptions')
    .select(['id', 'email', 'language', 'source', 'confirmedAt', 'unsubscribedAt', 'privacyUrl', 'unsubscribeToken'])
    .where('brandId', '=', brand.id)
    .where('status', '=', status)
    .where('confirmedAt', 'is not', null)
    .where(containsWords(q, ['email']))
    .$narrowType<{ confirmedAt: Date }>();
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'id' }, (rows) =>
    rows.map(({ unsubscribeToken, ...row }) => ({
      ...row,
      status,
      confirmedAt: row.confirmedAt.toISOString(),
      unsubscribedAt: row.unsubscribedAt?.toISOString() ?? null,
      unsubscribeUrl: portalUrl(config, `unsubscribe/${unsubscribeToken}?brand=${brand.slug}`),
    })),
  );
}

/** One for each brand. */
export function subscriptionsOf(db: Db, email: string, now: Date): Promise<OwnSubscription[]> {
  const status = sql<OwnSubscription['status']>`case
    when status = 'CONFIRMED' then status
    when requested_at > greatest(unsubscribed_at, ${later(now, -CONFIRMATION_WINDOW_MS)}::timestamptz) then 'PENDING'
    else 'UNSUBSCRIBED' end`;
  return db
    .selectFrom('brands')
    .leftJoin('newsletterSubscriptions', (join) => join.onRef('brandId', '=', 'brands.id').on('email', '=', email))
    .select(['slug as brand', 'name as brandName', status.as('status')])
    .orderBy('brands.id')
    .execute();
}
