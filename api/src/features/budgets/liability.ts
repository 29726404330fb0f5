import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { MoneyLiability } from './schemas.ts';

type Sums = Record<keyof MoneyLiability, number> & { currency: string };

/** What coins have become, and what was granted besides. Together with the coins, it is all that a brand owes. */
export async function moneyLiabilityOf(db: Db, brandId: number, now: Date): Promise<MoneyLiability[]> {
  const { rows } = await sql<Sums>`
    select currency, sum(amount) as total,
      coalesce(sum(amount) filter (where kind = 'AVAILABLE'), 0) as open_vouchers,
      coalesce(sum(amount) filter (where kind = 'USED'), 0) as used_vouchers,
      coalesce(sum(amount) filter (where kind = 'BALANCE'), 0) as available_budget,
      coalesce(sum(amount) filter (where kind = 'APPROVED'), 0) as reserved_budget
    from (
      select status, currency, amount from vouchers
      where brand_id = ${brandId} and (status = 'USED' or status = 'AVAILABLE' and expires_at > ${now})
      union all
      select 'BALANCE', unit, balance from ledger_accounts
      where brand_id = ${brandId} and programme_id is null and balance > 0
      union all
      select status, currency, approved from budget_requests where brand_id = ${brandId} and status = 'APPROVED'
    ) as promised (kind, currency, amount)
    group by currency order by currency`.execute(db);

  return rows.map(({ currency, ...sums }) => ({
    openVouchers: { amountMinor: sums.openVouchers, currency },
    usedVouchers: { amountMinor: sums.usedVouchers, currency },
    availableBudget: { amountMinor: sums.availableBudget, currency },
    reservedBudget: { amountMinor: sums.reservedBudget, currency },
    total: { amountMinor: sums.total, currency },
  }));
}
