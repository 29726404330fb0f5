import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { EXPIRY } from './tables.ts';

/** The sum of an account's entries that agree in the other fields. */
export interface Movement {
  amount: number;
  isExpiry: boolean;
  expiresAt: Date | null;
  spentAt: Date | null;
}

/** All that lapses at one instant, or never. */
export interface Lot {
  expiresAt: Date | null;
  /** What no spend has used. */
  unspent: number;
  /** What the entries of expiry have taken. */
  expired: number;
}

const timeOf = (instant: Date | null): number => instant?.getTime() ?? Number.MAX_SAFE_INTEGER;
const sumOf = (movements: Movement[]): number => movements.reduce((sum, { amount }) => sum + amount, 0);

/**
 * Lays each spend on the earliest lots that had not lapsed when it was made. No entry ties a spend to a lot, so a
 * later correction works as if it had been known all along: what has expired is not taken a second time, and a debt
 * is paid from the next grants before they can expire.
 */
export function lotsOf(movements: Movement[]): Lot[] {
  const ofLots = movements.filter(({ spentAt }) => !spentAt);
  const lots = [...groupBy(ofLots, ({ expiresAt }) => timeOf(expiresAt))]
    .sort(([a], [b]) => a - b)
    .map(([, own]) => ({
      expiresAt: own[0]?.expiresAt ?? null,
      unspent: sumOf(own.filter(({ isExpiry }) => !isExpiry)),
      expired: 0 - sumOf(own.filter(({ isExpiry }) => isExpiry)),
    }));

  const spends = movements.filter(({ spentAt }) => spentAt).sort((a, b) => timeOf(a.spentAt) - timeOf(b.spentAt));
  for (const { amount, spentAt } of spends) {
    let open = -amount;
    for (const lot of lots.filter(({ expiresAt }) => timeOf(expiresAt) > timeOf(spentAt))) {
      const used = Math.max(0, Math.min(open, lot.unspent));
      lot.unspent -= used;
      open -= used;
    }
  }
  return lots;
}

/** A request may read the clock just before an expiry and get the account just after it. For it, the expiry is past. */
export const presentOf = (lots: Lot[], now: Date): Date =>
  new Date(Math.max(now.getTime(), ...lots.filter(({ expired }) => expired > 0).map((lot) => timeOf(lot.expiresAt))));

export type DatedLot = Lot & { expiresAt: Date };

/** The lots that expire, earliest first: those that have lapsed, and those that will. */
export function splitLots(lots: Lot[], now: Date): { lapsed: DatedLot[]; coming: DatedLot[] } {
  const present = presentOf(lots, now);
  const dated = lots.filter((lot): lot is DatedLot => lot.expiresAt !== null);
  return {
    lapsed: dated.filter(({ expiresAt }) => expiresAt <= present),
    coming: dated.filter(({ expiresAt }) => expiresAt > present),
  };
}

/** What has yet to be taken from a lapsed lot. It is negative if too much was. */
export const stillToExpire = ({ unspent, expired }: Lot): number => Math.max(0, unspent) - expired;

/** Gives the lots of each of the accounts. */
export async function loadLots(db: Db, accountIds: number[]): Promise<(accountId: number) => Lot[]> {
  const isExpiry = sql<boolean>`cause = ${sql.lit(EXPIRY)}`;
  const movements = await db
    .selectFrom('ledgerEntries')
    .select(['accountId', 'expiresAt', 'spentAt', isExpiry.as('isExpiry'), sql<number>`sum(amount)`.as('amount')])
    .where('accountId', '=', anyOf(accountIds))
    .groupBy(['accountId', 'expiresAt', 'spentAt', isExpiry])
    .execute();
  const byAccount = groupBy(movements, ({ accountId }) => accountId);
  return (accountId) => lotsOf(byAccount.get(accountId) ?? []);
}
