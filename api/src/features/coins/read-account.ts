import type { Actor } from '../../core/actor.ts';
import type { Brand } from '../../core/brands.ts';
import { actorBrand, checkPartnerInReach } from '../../core/scope.ts';
import { addToDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { invalidInput, notFound } from '../../platform/problem.ts';
import { asCoins } from '../ledger/amounts.ts';
import { lastDayOf, levelYear, yearIn } from '../programmes/calendar.ts';
import { programmeOfPartner } from '../programmes/programmes.ts';
import type { Programme } from '../programmes/tables.ts';
import type { AccountQuery, CoinAccount } from './schemas.ts';
import { wholeCoins, whyNotSpend } from './spend-coins.ts';
import { readStanding, type Standing } from './standing.ts';

export interface Holder {
  brand: Brand;
  partnerId: number;
  /** The one that was asked for, else the current one, else the last. */
  programme: Programme | undefined;
  /** The current one, and those in which it has an account. */
  programmes: Programme[];
}

/** Whose coins a request is about. */
export async function findHolder(db: Db, actor: Actor, query: AccountQuery): Promise<Holder> {
  const brand = await actorBrand(db, actor, query.brand);
  const partnerId = query.partnerID ?? actor.partnerId;
  if (!partnerId) throw invalidInput([{ pointer: '/partnerID', code: 'required', detail: 'This field is required' }]);
  await checkPartnerInReach(db, actor, partnerId, brand.id);

  const current = await programmeOfPartner(db, brand.id, partnerId);
  const withAccount = await db
    .selectFrom('ledgerAccounts as account')
    .innerJoin('programmes', 'programmes.id', 'account.programmeId')
    .selectAll('programmes')
    .where('account.partnerId', '=', partnerId)
    .where('account.brandId', '=', brand.id)
    .orderBy('account.id', 'desc')
    .execute();
  const programmes = [...(current ? [current] : []), ...withAccount.filter(({ id }) => id !== current?.id)];
  const programme = programmes.find(({ id }) => id === (query.programmeID ?? id));
  if (query.programmeID && !programme) throw notFound('programme');
  return { brand, partnerId, programme, programmes };
}

function describeStanding(standing: Standing, brand: string, now: Date) {
  const { programme, account, totalWatts, yearWatts, lastYearWatts } = standing;
  const { coinValue } = programme;
  const spendable = wholeCoins(standing);
  return {
    balance: asCoins(standing.balance),
    spendable,
    level: standing.level?.code ?? null,
    levelSetByHand: standing.setByHand,
    levelEndsOn: addToDate(`${levelYear(programme, now) + 1}-${programme.levelLockDay}`, { days: -1 }),
    id: account?.id ?? null,
    version: account?.version ?? 0,
    programme: { ...programme, brand },
    isMember: standing.isMember,
    held: asCoins(standing.held),
    value: coinValue && { ...coinValue, amountMinor: coinValue.amountMinor * spendable },
    expiring: standing.expiring.map((lot) => ({
      coins: asCoins(lot.unspent),
      expiresOn: lastDayOf(programme, lot.expiresAt),
    })),
    obstacles: whyNotSpend(standing, now),
    volume: {
      totalKw: totalWatts / 1000,
      year: yearIn(programme, now),
      yearKw: yearWatts / 1000,
      lastYearKw: lastYearWatts / 1000,
    },
    termsAcceptedAt: standing.termsAcceptedAt?.toISOString() ?? null,
  };
}

const outsideProgrammes = (now: Date) => ({
  balance: 0,
  spendable: 0,
  level: null,
  levelSetByHand: false,
  levelEndsOn: null,
  id: null,
  version: 0,
  programme: null,
  isMember: false,
  held: 0,
  value: null,
  expiring: [],
  obstacles: ['NOT_A_MEMBER' as const],
  volume: { totalKw: 0, year: now.getUTCFullYear(), yearKw: 0, lastYearKw: 0 },
  termsAcceptedAt: null,
});

export async function readAccount(db: Db, actor: Actor, query: AccountQuery, now: Date): Promise<CoinAccount> {
  const { brand, partnerId, programme, programmes } = await findHolder(db, actor, query);
  const { name, chosenFor, chosenId, welcomed } = await db
    .selectFrom('partners')
    .leftJoin('programmeChoices as choice', (join) =>
      join.onRef('choice.partnerId', '=', 'partners.id').on('choice.brandId', '=', brand.id),
    )
    .leftJoin('programmeWelcomes as welcome', (join) =>
      join.on('welcome.userId', '=', actor.userId).on('welcome.programmeId', '=', programme?.id ?? 0),
    )
    .select(['name', 'choice.partnerId as chosenFor', 'choice.programmeId as chosenId', 'welcome.userId as welcomed'])
    .where('partners.id', '=', partnerId)
    .executeTakeFirstOrThrow();
  const standing = programme && (await readStanding(db, { programme, partnerId }, now));
  return {
    ...(standing ? describeStanding(standing, brand.slug, now) : outsideProgrammes(now)),
    partner: { id: partnerId, name },
    brand: brand.slug,
    membership: chosenId ? 'INCLUDED' : chosenFor ? 'EXCLUDED' : 'AUTOMATIC',
    welcomed: welcomed !== null,
    otherProgrammes: programmes.filter((other) => other !== programme),
  };
}
