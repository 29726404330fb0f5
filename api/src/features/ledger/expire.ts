import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { appendEntries } from './append-entries.ts';
import { loadLots, splitLots, stillToExpire } from './lots.ts';
import { type Account, EXPIRY } from './tables.ts';

/**
 * Brings the expiry of locked accounts up to date, and returns them as they then are. An expiry that time alone has
 * brought is dated `at lapse`, so it reads the same whenever it is written; one that follows a correction, `now`.
 */
export async function expireLapsed(
  tx: Tx,
  accounts: Account[],
  dated: 'at lapse' | 'now',
  now: Date,
): Promise<Account[]> {
  const dueIds = accounts.filter(({ nextExpiryAt }) => nextExpiryAt && nextExpiryAt <= now).map(({ id }) => id);
  if (dueIds.length === 0) return accounts;
  const lotsOf = await loadLots(tx, dueIds);
  const due = dueIds.map((id) => ({ id, ...splitLots(lotsOf(id), now) }));

  const entries = due.flatMap(({ id, lapsed }) =>
    lapsed.map((lot) => ({
      accountId: id,
      amount: -stillToExpire(lot),
      cause: EXPIRY,
      expiresAt: lot.expiresAt,
      createdAt: dated === 'now' ? now : lot.expiresAt,
    })),
  );
  await appendEntries(tx, entries, null, now);

  const next = due.map(({ id, coming }) => ({ id, at: coming[0]?.expiresAt }));
  const { rows } = await sql<Account>`
    update ledger_accounts set next_expiry_at = next.at
    from jsonb_to_recordset(${JSON.stringify(next)}::jsonb) as next (id int, at timestamptz)
    where ledger_accounts.id = next.id
    returning ledger_accounts.*`.execute(tx);
  const updated = new Map(rows.map((account) => [account.id, account]));
  return accounts.map((account) => updated.get(account.id) ?? account);
}
