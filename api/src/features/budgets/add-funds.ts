import type { Identity } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { lockCoins, spendCoins } from '../coins/spend-coins.ts';
import { lockAccount } from '../ledger/lock-accounts.ts';
import { postEntry, spend } from '../ledger/post-entries.ts';
import { type Entry, moneyAccount } from '../ledger/tables.ts';
import type { Holder } from './holder.ts';
import type { TransactionForm } from './schemas.ts';

export type Author = Pick<Identity, 'userId'>;

export function logBalances(tx: Tx, author: Author | null, holders: Holder[], now: Date): Promise<void> {
  const change = { entity: 'BUDGET' as const, action: 'UPDATED' as const, fields: ['balance'] };
  const changes = holders.map(({ brandId, partnerId }) => ({ ...change, entityId: partnerId, brandId, partnerId }));
  return logChanges(tx, author, changes, now);
}

/** Turns whole coins into marketing budget. Nothing turns it back. */
export async function convertCoins(tx: Tx, author: Author, holder: Holder, coins: number, now: Date): Promise<Entry> {
  const { brandId, partnerId } = holder;
  const locked = await lockCoins(tx, brandId, partnerId, now);
  if (locked.programme.reward !== 'BUDGET') {
    throw new Problem(422, 'other_reward', "This programme's coins are redeemed for vouchers.");
  }
  const { entry, value } = await spendCoins(tx, locked, { coins, cause: 'CONVERSION' }, author.userId, now);
  const { id: accountId } = await lockAccount(tx, moneyAccount(brandId, partnerId, value.currency), now);
  await logBalances(tx, author, [holder], now);
  const occasion = {
    cause: 'CONVERSION',
    subject: 'ENTRY',
    subjectId: entry.id,
    note: `${coins} ${locked.programme.coinName}`,
  };
  return postEntry(tx, { ...occasion, accountId, amount: value.amountMinor }, author.userId, now);
}

/** A grant or a correction by staff. A correction cannot overdraw, or touch what is reserved. */
export async function addTransaction(
  tx: Tx,
  author: Author,
  holder: Holder,
  { amount: { amountMinor, currency }, reason }: Omit<TransactionForm, 'partnerID'>,
  now: Date,
): Promise<Entry> {
  const { id: accountId } = await lockAccount(tx, moneyAccount(holder.brandId, holder.partnerId, currency), now);
  await logBalances(tx, author, [holder], now);
  const movement = { accountId, amount: Math.abs(amountMinor), note: reason };
  return amountMinor > 0
    ? postEntry(tx, { ...movement, cause: 'GRANT' }, author.userId, now)
    : spend(tx, { ...movement, cause: 'CORRECTION' }, author.userId, now);
}
