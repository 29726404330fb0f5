import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { appendEntries } from './append-entries.ts';
import { expireLapsed } from './expire.ts';
import { lockAccount } from './lock-accounts.ts';
import { loadLots, presentOf } from './lots.ts';
import type { Entry, NewEntry, Occasion } from './tables.ts';

/** Adds entries to accounts that the caller has locked, whatever balance results. An amount of 0 is left out. */
export async function postEntries(tx: Tx, wanted: NewEntry[], authorId: number | null, now: Date): Promise<Entry[]> {
  const { entries, accounts } = await appendEntries(tx, wanted, authorId, now);
  await expireLapsed(tx, accounts, 'now', now);
  return entries;
}

export async function postEntry(tx: Tx, wanted: NewEntry, authorId: number | null, now: Date): Promise<Entry> {
  const [entry] = await postEntries(tx, [wanted], authorId, now);
  if (!entry) throw new Error('An entry needs an amount.');
  return entry;
}

/** Takes a positive amount from a locked account, earliest expiry first. It refuses to overdraw. */
export async function spend(
  tx: Tx,
  { accountId, amount, ...occasion }: Occasion & { accountId: number; amount: number },
  authorId: number | null,
  now: Date,
): Promise<Entry> {
  if (amount <= 0) throw new Error('A spend needs a positive amount.');
  const spentAt = presentOf((await loadLots(tx, [accountId]))(accountId), now);
  const entry = await postEntry(tx, { ...occasion, accountId, amount: -amount, spentAt }, authorId, now);
  if (entry.balance < 0) throw new Problem(422, 'insufficient_balance', 'The balance is too low for this.');
  return entry;
}

/** Undoes a spend, once, and locks its account for that. What would have lapsed in the meantime expires at once. */
export async function undoSpend(
  tx: Tx,
  entryId: number,
  occasion: Occasion,
  authorId: number | null,
  now: Date,
): Promise<Entry> {
  const { accountId, amount, spentAt, subject, subjectId, brandId, partnerId, unit, programmeId } = await tx
    .selectFrom('ledgerEntries')
    .innerJoin('ledgerAccounts', 'ledgerAccounts.id', 'accountId')
    .select(['accountId', 'amount', 'spentAt', 'subject', 'subjectId', 'brandId', 'partnerId', 'unit', 'programmeId'])
    .where('ledgerEntries.id', '=', entryId)
    .where('spentAt', 'is not', null)
    .where('amount', '<', 0)
    .executeTakeFirstOrThrow();
  await lockAccount(tx, { brandId, partnerId, unit, programmeId }, now);
  if (await tx.selectFrom('ledgerEntries').select('id').where('undoesId', '=', entryId).executeTakeFirst()) {
    throw new Problem(409, 'already_given_back', 'This amount has been given back already.');
  }
  const undoing = { subject, subjectId, ...occasion, accountId, amount: -amount, spentAt, undoesId: entryId };
  return postEntry(tx, undoing, authorId, now);
}
