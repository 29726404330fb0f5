import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { asCoins, type Money, PER_COIN } from '../ledger/amounts.ts';
import { expireDueAccounts } from '../ledger/lock-accounts.ts';
import type { Liability } from './schemas.ts';

type Sums = Record<'members' | 'outstanding' | 'owed' | 'held' | 'spent' | 'expired' | 'granted', number>;

/** What a brand owes its partners. `granted` less `spent` and `expired` is `outstanding` less `owed`. */
export async function liabilityOf(db: Db, brandId: number, now: Date): Promise<Liability[]> {
  await expireDueAccounts(db, now);
  const { rows } = await sql<Sums & Liability['programme'] & { coinValue: Money | null }>`
    select id, name, coin_name, coin_value, balances.*, entries.*,
      (select count(*) from programme_members where programme_id = programmes.id) as members,
      (select coalesce(sum(held), 0) from project_coins where programme_id = programmes.id and held > 0) as held
    from programmes,
      lateral (
        select coalesce(sum(greatest(balance, 0)), 0) as outstanding, coalesce(sum(greatest(-balance, 0)), 0) as owed
        from ledger_accounts where programme_id = programmes.id) as balances,
      lateral (
        select coalesce(-sum(amount) filter (where is_spending), 0) as spent,
          coalesce(-sum(amount) filter (where cause = 'EXPIRY'), 0) as expired,
          coalesce(sum(amount) filter (where not is_spending and cause <> 'EXPIRY'), 0) as granted
        from (
          select amount, cause, cause in ('REDEMPTION', 'CONVERSION', 'REFUND') as is_spending
          from ledger_entries join ledger_accounts on ledger_accounts.id = account_id
          where programme_id = programmes.id) as entry) as entries
    where brand_id = ${brandId}
    order by id`.execute(db);

  return rows.map(({ id, name, coinName, coinValue, members, outstanding, ...sums }) => ({
    programme: { id, name, coinName },
    members,
    outstanding: asCoins(outstanding),
    value: coinValue && { ...coinValue, amountMinor: Math.round((outstanding * coinValue.amountMinor) / PER_COIN) },
    owed: asCoins(sums.owed),
    held: asCoins(sums.held),
    granted: asCoins(sums.granted),
    spent: asCoins(sums.spent),
    expired: asCoins(sums.expired),
  }));
}
