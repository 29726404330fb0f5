import { sql } from 'kysely';
import { publish } from '../../core/webhooks.ts';
import { batches, groupBy } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import { type Account, COIN, type Entry, EXPIRY, type NewEntry } from './tables.ts';

/** From when on an entry bears on what expires. A spend that is undone may free coins that have lapsed since. */
const bearsOnExpiryAt = ({ cause, expiresAt, spentAt, undoesId }: NewEntry): Date | null | undefined =>
  undoesId ? spentAt : cause === EXPIRY ? null : expiresAt;

async function moveBalances(tx: Tx, entries: NewEntry[]): Promise<Account[]> {
  const moves = entries.map((entry) => ({ id: entry.accountId, amount: entry.amount, at: bearsOnExpiryAt(entry) }));
  const { rows } = await sql<Account>`
    update ledger_accounts
    set balance = balance + moved.amount, version = version + moved.count,
      next_expiry_at = least(next_expiry_at, moved.at)
    from (
      select id, sum(amount) as amount, count(*) as count, min(at) as at
      from jsonb_to_recordset(${JSON.stringify(moves)}::jsonb) as move (id int, amount bigint, at timestamptz)
      group by id) as moved
    where ledger_accounts.id = moved.id
    returning ledger_accounts.*`.execute(tx);
  return rows;
}

async function insertEntries(
  tx: Tx,
  rows: (NewEntry & Pick<Entry, 'position' | 'balance' | 'authorId' | 'createdAt'>)[],
) {
  const values = rows.map(({ note: _note, ...entry }) => entry);
  const entries = await tx.insertInto('ledgerEntries').values(values).returningAll().execute();
  const notes = entries.flatMap(({ id }, index) => {
    const note = rows[index]?.note;
    return note ? { entryId: id, note } : [];
  });
  if (notes.length > 0) await tx.insertInto('ledgerNotes').values(notes).execute();
  return entries;
}

/** The only code that writes entries and balances. Features call `postEntries`. */
export async function appendEntries(
  tx: Tx,
  wanted: NewEntry[],
  authorId: number | null,
  now: Date,
): Promise<{ entries: Entry[]; accounts: Account[] }> {
  const moving = wanted.filter(({ amount }) => amount !== 0);
  if (moving.length === 0) return { entries: [], accounts: [] };
  const accounts = await moveBalances(tx, moving);

  const byAccount = groupBy(moving, ({ accountId }) => accountId);
  const rows = accounts.flatMap((account) => {
    const own = byAccount.get(account.id) ?? [];
    let position = account.version - own.length;
    let balance = own.reduce((rest, { amount }) => rest - amount, account.balance);
    return own.map((entry) => {
      position += 1;
      balance += entry.amount;
      return { createdAt: now, ...entry, position, balance, authorId };
    });
  });
  const entries: Entry[] = [];
  for (const batch of batches(rows)) entries.push(...(await insertEntries(tx, batch)));

  const events = accounts.map(({ id, brandId, partnerId, unit, version }) => {
    const type = unit === COIN ? ('coins.changed' as const) : ('budget.changed' as const);
    return { type, brandId, partnerId, id, version };
  });
  await publish(tx, events, now);
  return { entries, accounts };
}
