import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { type Money, PER_COIN } from '../ledger/amounts.ts';
import { lockAccount } from '../ledger/lock-accounts.ts';
import { spend, undoSpend } from '../ledger/post-entries.ts';
import { coinAccount, type Entry, type Occasion } from '../ledger/tables.ts';
import { dayIn } from '../programmes/calendar.ts';
import { programmeOfPartner } from '../programmes/programmes.ts';
import { levelNamed } from './levels.ts';
import { readStanding, type Standing } from './standing.ts';

/** In lower case, each is also the `code` of the refusal. */
export const OBSTACLES = {
  NOT_A_MEMBER: 'The partner is not a member of this loyalty programme.',
  SPENDING_NOT_OPEN: 'Coins of this programme cannot be spent yet.',
  NO_COIN_VALUE: 'The brand has not yet set what a coin is worth.',
  LEVEL_TOO_LOW: "The partner's level is too low to spend coins.",
  VOLUME_TOO_LOW: 'The partner has not yet registered enough kWp to spend coins.',
  NEGATIVE_BALANCE: 'The balance is below zero.',
  INSUFFICIENT_BALANCE: 'There are not enough whole coins.',
  TERMS_NOT_ACCEPTED: "The programme's current terms must be accepted first.",
};
export type Obstacle = keyof typeof OBSTACLES;

export const wholeCoins = ({ balance }: Standing): number => Math.max(0, Math.floor(balance / PER_COIN));

/** All that keeps the partner from spending so many coins. */
export function whyNotSpend(standing: Standing, now: Date, coins = 1): Obstacle[] {
  const { programme, level, balance } = standing;
  const neededKw = levelNamed(programme, programme.minimumLevel)?.minimumKw ?? 0;
  const applies: Record<Obstacle, boolean> = {
    NOT_A_MEMBER: !standing.isMember,
    SPENDING_NOT_OPEN: dayIn(programme, now) < (programme.spendingStartsOn ?? ''),
    NO_COIN_VALUE: programme.coinValue === null,
    LEVEL_TOO_LOW: (level?.minimumKw ?? 0) < neededKw,
    VOLUME_TOO_LOW: standing.totalWatts < programme.minimumKw * 1000,
    NEGATIVE_BALANCE: balance < 0,
    INSUFFICIENT_BALANCE: balance >= 0 && wholeCoins(standing) < coins,
    TERMS_NOT_ACCEPTED: programme.termsRequired && !standing.termsAcceptedAt,
  };
  return (Object.keys(OBSTACLES) as Obstacle[]).filter((obstacle) => applies[obstacle]);
}

export const refusal = (obstacle: Obstacle): Problem => new Problem(422, obstacle.toLowerCase(), OBSTACLES[obstacle]);

export type LockedCoins = Standing & { account: { id: number } };

/** Locks the partner's account in its programme until the transaction ends. It refuses a partner that is in none. */
export async function lockCoins(tx: Tx, brandId: number, partnerId: number, now: Date): Promise<LockedCoins> {
  const programme = await programmeOfPartner(tx, brandId, partnerId);
  if (!programme) throw refusal('NOT_A_MEMBER');
  const account = await lockAccount(tx, coinAccount(programme, partnerId), now);
  return { ...(await readStanding(tx, { programme, partnerId }, now)), account };
}

/** What so many whole coins are worth. It refuses with the first obstacle to spending them. */
function valueOfSpending(standing: Standing, coins: number, now: Date): Money {
  const [obstacle] = whyNotSpend(standing, now, coins);
  const { coinValue } = standing.programme;
  if (obstacle || !coinValue) throw refusal(obstacle ?? 'NO_COIN_VALUE');
  return { amountMinor: coins * coinValue.amountMinor, currency: coinValue.currency };
}

/** Spends whole coins, earliest expiry first, or refuses with the first obstacle. */
export async function spendCoins(
  tx: Tx,
  locked: LockedCoins,
  { coins, ...occasion }: Occasion<'REDEMPTION' | 'CONVERSION'> & { coins: number },
  authorId: number | null,
  now: Date,
): Promise<{ entry: Entry; value: Money }> {
  if (!Number.isInteger(coins)) throw new Error('Only whole coins are spent.');
  const value = valueOfSpending(locked, coins, now);
  const spending = { ...occasion, accountId: locked.account.id, amount: coins * PER_COIN };
  return { entry: await spend(tx, spending, authorId, now), value };
}

/** Returns the coins that an entry spent, with the expiry that they had. */
export const giveCoinsBack = (
  tx: Tx,
  entryId: number,
  authorId: number | null,
  now: Date,
  note?: string,
): Promise<Entry> => undoSpend(tx, entryId, { cause: 'REFUND', note }, authorId, now);
