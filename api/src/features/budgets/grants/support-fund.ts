import { sql } from 'kysely';
import type { Tx } from '../../../platform/database/db.ts';
import { levelNamed } from '../../coins/levels.ts';
import { levelYear } from '../../programmes/calendar.ts';
import type { Programme } from '../../programmes/tables.ts';
import { bookGrant } from './book-grants.ts';

/**
 * Brings each member up to the fund of the level that it has this year. A promotion adds the difference, while a
 * demotion takes nothing back, and a member that has had the year's fund in another currency gets no second one.
 */
export async function grantSupportFund(tx: Tx, programme: Programme, now: Date): Promise<void> {
  const { id, brandId } = programme;
  const year = levelYear(programme, now);
  // Runs at once would each read what was granted before the other.
  await sql`select pg_advisory_xact_lock(hashtext('support-fund'), ${brandId})`.execute(tx);
  const { rows } = await sql<{ id: number; name: string; level: string; had: number | null; unit: string | null }>`
    select partners.id, partners.name, level, granted.amount as had, granted.unit
    from programme_levels
      join programme_members as member using (programme_id, partner_id)
      join partners on partners.id = member.partner_id
      left join (budget_grants join ledger_accounts on ledger_accounts.id = account_id) as granted
        on (granted.partner_id, granted.brand_id) = (member.partner_id, member.brand_id)
        and granted.cause = 'SUPPORT_FUND' and granted.name = ${String(year)}
    where member.programme_id = ${id} and year = ${year} and level is not null`.execute(tx);

  const shares = rows.flatMap(({ level, had, unit, ...partner }) => {
    const amount = levelNamed(programme, level)?.supportFund;
    const isDue = amount && (had === null || (unit === amount.currency && had < amount.amountMinor));
    return isDue ? { partner, amount } : [];
  });
  if (shares.length > 0) await bookGrant(tx, null, { brandId, cause: 'SUPPORT_FUND', name: String(year), shares }, now);
}
