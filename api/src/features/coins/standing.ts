import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { type DatedLot, loadLots, splitLots, stillToExpire } from '../ledger/lots.ts';
import { startOfYear, yearIn } from '../programmes/calendar.ts';
import { programmeOfPartner } from '../programmes/programmes.ts';
import type { Level } from '../programmes/schemas.ts';
import { termsAcceptedAt } from '../programmes/terms.ts';
import { currentLevel, type Member } from './levels.ts';

/** Where a partner stands in a programme. Amounts are thousandths of a coin. */
export interface Standing extends Member {
  isMember: boolean;
  account: { id: number; version: number } | null;
  balance: number;
  held: number;
  expiring: DatedLot[];
  level: Level | null;
  setByHand: boolean;
  /** Registered in all, this year and last year, net of reversals. */
  totalWatts: number;
  yearWatts: number;
  lastYearWatts: number;
  termsAcceptedAt: Date | null;
}

function volumeOf(db: Db, { programme, partnerId }: Member, now: Date) {
  const year = yearIn(programme, now);
  const [lastYear, thisYear] = [startOfYear(programme, year - 1), startOfYear(programme, year)];
  return db
    .selectFrom('projectCoins')
    .select([
      sql<number>`coalesce(sum(watts), 0)`.as('totalWatts'),
      sql<number>`coalesce(sum(watts) filter (where counted_at >= ${thisYear}), 0)`.as('yearWatts'),
      sql<number>`coalesce(sum(watts) filter (where counted_at >= ${lastYear} and counted_at < ${thisYear}), 0)`.as(
        'lastYearWatts',
      ),
      sql<number>`coalesce(sum(held) filter (where programme_id = ${programme.id}), 0)`.as('held'),
    ])
    .where('partnerId', '=', partnerId)
    .where('brandId', '=', programme.brandId)
    .executeTakeFirstOrThrow();
}

/** Writes nothing. Coins that have lapsed are left out, and a level that is due is counted, before their jobs run. */
export async function readStanding(db: Db, member: Member, now: Date): Promise<Standing> {
  const { programme, partnerId } = member;
  const account = await db
    .selectFrom('ledgerAccounts')
    .select(['id', 'version', 'balance'])
    .where('partnerId', '=', partnerId)
    .where('programmeId', '=', programme.id)
    .executeTakeFirst();
  const { lapsed, coming } = splitLots(account ? (await loadLots(db, [account.id]))(account.id) : [], now);
  return {
    programme,
    partnerId,
    isMember: (await programmeOfPartner(db, programme.brandId, partnerId))?.id === programme.id,
    account: account ?? null,
    balance: lapsed.reduce((rest, lot) => rest - stillToExpire(lot), account?.balance ?? 0),
    expiring: coming.filter(({ unspent }) => unspent > 0),
    ...(await currentLevel(db, member, now)),
    ...(await volumeOf(db, member, now)),
    termsAcceptedAt: await termsAcceptedAt(db, programme, partnerId),
  };
}
