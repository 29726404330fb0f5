import { sql } from 'kysely';
import { PREVIEWED_ROWS } from '../../../http/imports.ts';
import { batches, groupBy } from '../../../platform/batches.ts';
import type { Db, Tx } from '../../../platform/database/db.ts';
import type { Money } from '../../ledger/amounts.ts';
import { lockAccounts } from '../../ledger/lock-accounts.ts';
import { postEntries } from '../../ledger/post-entries.ts';
import { moneyAccount } from '../../ledger/tables.ts';
import { type Author, logBalances } from '../add-funds.ts';
import type { GrantReport } from './schemas.ts';

/** What one partner is to have had in all from a grant. */
export interface Share {
  partner: { id: number; name: string };
  amount: Money;
}

export interface Grant<Own extends Share = Share> {
  brandId: number;
  cause: 'GRANT' | 'SUPPORT_FUND';
  name: string;
  shares: Own[];
}

export type Step<Own extends Share = Share> = Own & { had: number; change: number; overdraws: boolean };

const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
const changes = ({ change, overdraws }: Step): boolean => change !== 0 && !overdraws;

/** Compares each share with what the partner has had under the grant's name. */
export async function planGrant<Own extends Share>(db: Db, grant: Grant<Own>): Promise<Step<Own>[]> {
  const earlier = await db
    .selectFrom('budgetGrants')
    .innerJoin('ledgerAccounts', 'ledgerAccounts.id', 'accountId')
    .select(['partnerId', 'unit', 'amount', 'balance'])
    .where('brandId', '=', grant.brandId)
    .where('cause', '=', grant.cause)
    .where('name', '=', keyOf(grant.name))
    .execute();
  const byAccount = new Map(earlier.map((row) => [`${row.partnerId} ${row.unit}`, row]));
  return grant.shares.map((share) => {
    const { amount: had = 0, balance = 0 } = byAccount.get(`${share.partner.id} ${share.amount.currency}`) ?? {};
    const change = share.amount.amountMinor - had;
    return { ...share, had, change, overdraws: balance + change < 0 };
  });
}

/** Books the differences, except those that would overdraw. */
export async function bookGrant<Own extends Share>(
  tx: Tx,
  author: Author | null,
  grant: Grant<Own>,
  now: Date,
): Promise<Step<Own>[]> {
  const { brandId, cause, name } = grant;
  const accountKey = ({ partner, amount }: Share) => moneyAccount(brandId, partner.id, amount.currency);
  const accountOf = await lockAccounts(tx, grant.shares.map(accountKey), now);
  const steps = await planGrant(tx, grant);

  for (const batch of batches(steps.filter(changes))) {
    const moves = batch.map((step) => ({ ...step, accountId: accountOf(accountKey(step)).id }));
    const entries = moves.map(({ accountId, change }) => ({
      accountId,
      amount: change,
      cause: change > 0 ? cause : 'CORRECTION',
      note: name,
    }));
    await postEntries(tx, entries, author?.userId ?? null, now);
    await tx
      .insertInto('budgetGrants')
      .values(
        moves.map(({ accountId, amount }) => ({ accountId, cause, name: keyOf(name), amount: amount.amountMinor })),
      )
      .onConflict((conflict) =>
        conflict.columns(['accountId', 'cause', 'name']).doUpdateSet({ amount: sql`excluded.amount` }),
      )
      .execute();
    await logBalances(tx, author, batch.map(accountKey), now);
  }
  return steps;
}

export function reportOn(steps: Step[]): Omit<GrantReport, 'overdrawn'> {
  const changing = steps.filter(changes);
  const created = changing.filter(({ had }) => had === 0).length;
  return {
    created,
    updated: changing.length - created,
    unchanged: steps.filter(({ change }) => change === 0).length,
    totals: [...groupBy(changing, ({ amount }) => amount.currency)].map(([currency, own]) => ({
      amountMinor: own.reduce((sum, { change }) => sum + change, 0),
      currency,
    })),
    preview: changing
      .slice(0, PREVIEWED_ROWS)
      .map(({ partner, amount, change }) => ({ partner, amount, change: { ...amount, amountMinor: change } })),
  };
}
