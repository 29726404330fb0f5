import type { Config } from '../../config.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { batches } from '../../platform/batches.ts';
import { DAY_MS, later } from '../../platform/clock.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { mailUser, portalUrl } from '../accounts/account-mail.ts';
import { asCoins, PER_COIN } from '../ledger/amounts.ts';
import { type DatedLot, loadLots, splitLots } from '../ledger/lots.ts';
import { lastDayOf } from '../programmes/calendar.ts';
import { allProgrammes } from '../programmes/programmes.ts';
import type { Programme } from '../programmes/tables.ts';
import { companyUsersWith } from '../users/recipients.ts';
import type { Member } from './levels.ts';

async function mailWarning(tx: Tx, config: Config, { programme, partnerId }: Member, lot: DatedLot, now: Date) {
  const brand = await brandById(tx, programme.brandId);
  for (const user of await companyUsersWith(tx, partnerId, 'coins.redeem')) {
    const { language, text: translate } = await loadTexts(tx, brand.id, 'coins', user.language);
    const dates = new Intl.DateTimeFormat([language, 'en'], { dateStyle: 'long', timeZone: 'UTC' });
    const values = {
      coins: `${asCoins(lot.unspent).toLocaleString([language, 'en'])} ${programme.coinName}`,
      programme: programme.name,
      date: dates.format(new Date(lastDayOf(programme, lot.expiresAt))),
    };
    const text = (key: string): string => translate(`expiry.${key}`, values);
    const action = { label: text('action'), url: portalUrl(config, `programme?brand=${brand.slug}`) };
    const content = { language, subject: text('subject'), intro: text('intro'), closing: text('closing') };
    await mailUser(tx, config, brand, user, { ...content, facts: [], action }, now);
  }
}

async function warnMembersOf({ config, db, clock }: Platform, programme: Programme): Promise<void> {
  const now = clock();
  const accounts = await db
    .selectFrom('ledgerAccounts as account')
    .innerJoin('programmeMembers as member', (join) =>
      join.onRef('member.partnerId', '=', 'account.partnerId').onRef('member.programmeId', '=', 'account.programmeId'),
    )
    .select(['id', 'account.partnerId'])
    .where('account.programmeId', '=', programme.id)
    .where('balance', '>=', PER_COIN)
    .where('nextExpiryAt', '<=', later(now, Math.max(0, ...programme.warningDays) * DAY_MS))
    .execute();

  for (const batch of batches(accounts)) {
    const lotsOf = await loadLots(
      db,
      batch.map(({ id }) => id),
    );
    const coming = batch.flatMap((account) =>
      splitLots(lotsOf(account.id), now).coming.map((lot) => ({ account, lot })),
    );
    for (const { account, lot } of coming) {
      const reached = programme.warningDays.filter((days) => lot.expiresAt <= later(now, days * DAY_MS));
      if (reached.length === 0 || lot.unspent < PER_COIN) continue;
      await inTransaction(db, async (tx) => {
        const isNew = await tx
          .insertInto('expiryWarnings')
          .values({ accountId: account.id, expiresAt: lot.expiresAt, days: Math.min(...reached) })
          .onConflict((conflict) => conflict.doNothing())
          .returning('days')
          .executeTakeFirst();
        if (isNew) await mailWarning(tx, config, { programme, partnerId: account.partnerId }, lot, now);
      });
    }
  }
}

/** Each warning is mailed once. A late run sends only the most urgent one. */
export async function warnOfExpiry(platform: Platform): Promise<void> {
  for (const programme of await allProgrammes(platform.db)) await warnMembersOf(platform, programme);
}
