import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { asCoins } from './amounts.ts';
import { loadLots, splitLots, stillToExpire } from './lots.ts';
import { type Account, COIN } from './tables.ts';

type Recomputed = Account & { total: number; count: number; firstBroken: number | null };

async function recompute(tx: Tx, ids: number[]): Promise<Recomputed[]> {
  const { rows } = await sql<Recomputed>`
    select account.*, entries.*
    from ledger_accounts as account, lateral (
      select coalesce(sum(amount), 0) as total, count(*) as count, min(position) filter (where broken) as first_broken
      from (
        select amount, position, balance <> sum(amount) over so_far or position <> count(*) over so_far as broken
        from ledger_entries where account_id = account.id
        window so_far as (order by position)) as entry) as entries
    where account.id = any(${ids}::int[])
    order by account.id`.execute(tx);
  return rows;
}

/** Recomputes the accounts from their entries, and describes each difference. */
export async function checkAccounts(tx: Tx, ids: number[], now: Date): Promise<string[]> {
  const lotsOf = await loadLots(tx, ids);
  return (await recompute(tx, ids)).flatMap((account) => {
    const { id, partnerId, unit, balance, total, version, count, firstBroken, nextExpiryAt } = account;
    const shown = (amount: number): string => (unit === COIN ? `${asCoins(amount)} coins` : `${amount} minor ${unit}`);
    // An expiry that waits for its job is no difference: nothing can be spent before it is written.
    const wronglyExpired = splitLots(lotsOf(id), now).lapsed.filter(
      (lot) => stillToExpire(lot) !== 0 && !(nextExpiryAt && nextExpiryAt <= lot.expiresAt),
    );
    const differences = [
      balance !== total && `its balance is ${shown(balance)}, but its entries add up to ${shown(total)}`,
      version !== count && `it should have ${version} entries, but has ${count}`,
      firstBroken !== null && `entry ${firstBroken} does not follow from those before it`,
      ...wronglyExpired.map(
        ({ expiresAt, expired, unspent }) =>
          `${shown(expired)} expired at ${expiresAt.toISOString()}, but ${shown(unspent)} were unspent`,
      ),
    ];
    return differences.filter(Boolean).map((text) => `Account ${id} of partner ${partnerId}: ${text}.`);
  });
}
