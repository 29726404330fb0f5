import { type Insertable, sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { levelYear, startOfYear } from '../programmes/calendar.ts';
import { allProgrammes } from '../programmes/programmes.ts';
import type { Level } from '../programmes/schemas.ts';
import type { Programme } from '../programmes/tables.ts';

export interface Member {
  programme: Programme;
  partnerId: number;
}

type LevelRow = Insertable<Tables['programmeLevels']>;

const levelFor = ({ levels }: Programme, watts: number): Level | null =>
  levels.findLast(({ minimumKw }) => watts >= minimumKw * 1000) ?? null;

export const levelNamed = ({ levels }: Programme, code: string | null | undefined): Level | null =>
  levels.find((level) => level.code === code) ?? null;

/** The levels that the members' volume earns, in the order in which their rows are locked. */
async function earnedLevels(db: Db, members: Member[], which: 'missing' | 'all', now: Date): Promise<LevelRow[]> {
  const programmes = new Map(members.map(({ programme }) => [programme.id, programme]));
  const years = [...programmes.values()].map((programme) => {
    const year = levelYear(programme, now);
    const [since, until] = [startOfYear(programme, year - 1), startOfYear(programme, year)];
    return { id: programme.id, brand: programme.brandId, year, since, until };
  });
  const { rows } = await sql<Pick<LevelRow, 'programmeId' | 'partnerId' | 'year' | 'watts'>>`
    select programme_id, partner_id, year, (
      select coalesce(sum(watts), 0) from project_coins
      where partner_id = member.partner_id and brand_id = brand and counted_at >= since and counted_at < until) as watts
    from (
      select distinct * from unnest(
        ${members.map(({ programme }) => programme.id)}::int[], ${members.map(({ partnerId }) => partnerId)}::int[])
    ) as member (programme_id, partner_id)
    join jsonb_to_recordset(${JSON.stringify(years)}::jsonb)
      as period (id int, brand int, year int, since timestamptz, until timestamptz) on id = programme_id
    where ${which === 'all'} or not exists (
      select from programme_levels as locked
      where (locked.partner_id, locked.programme_id, locked.year) = (member.partner_id, member.programme_id, period.year))
    order by partner_id, programme_id`.execute(db);
  return rows.map((row) => {
    const level = levelFor(programmes.get(row.programmeId) as Programme, row.watts)?.code ?? null;
    return { ...row, earnedLevel: level, level };
  });
}

async function insertLevels(db: Db, rows: LevelRow[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto('programmeLevels')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Settling calls this before it changes a member's volume, so a level is the same however late the job runs. */
export async function lockLevels(tx: Tx, members: Member[], now: Date): Promise<void> {
  if (members.length > 0) await insertLevels(tx, await earnedLevels(tx, members, 'missing', now));
}

/** Counts volume that was there before the lock but is entered after it: that of past projects. */
export async function raiseLevels(tx: Tx, members: Member[], now: Date): Promise<void> {
  if (members.length === 0) return;
  await tx
    .insertInto('programmeLevels')
    .values(await earnedLevels(tx, members, 'all', now))
    .onConflict((conflict) =>
      conflict
        .columns(['partnerId', 'programmeId', 'year'])
        .doUpdateSet({
          watts: sql`excluded.watts`,
          earnedLevel: sql`excluded.earned_level`,
          level: sql`case when programme_levels.set_by_hand then programme_levels.level else excluded.level end`,
        })
        .where(sql<boolean>`excluded.watts > programme_levels.watts`),
    )
    .execute();
}

/** The level that holds now, whether or not it has been locked yet. */
export async function currentLevel(
  db: Db,
  member: Member,
  now: Date,
): Promise<{ level: Level | null; setByHand: boolean }> {
  const { programme, partnerId } = member;
  const locked = await db
    .selectFrom('programmeLevels')
    .select(['level', 'setByHand'])
    .where('partnerId', '=', partnerId)
    .where('programmeId', '=', programme.id)
    .where('year', '=', levelYear(programme, now))
    .executeTakeFirst();
  const row = locked ?? (await earnedLevels(db, [member], 'all', now))[0];
  return { level: levelNamed(programme, row?.level), setByHand: row?.setByHand ?? false };
}

/** The members that have a project. The others have no volume, and so no level. */
export async function membersWithProjects(db: Db, programme: Programme): Promise<Member[]> {
  const rows = await db
    .selectFrom('programmeMembers as member')
    .select('partnerId')
    .where('programmeId', '=', programme.id)
    .where(sql<boolean>`exists (select from project_coins where partner_id = member.partner_id)`)
    .orderBy('partnerId')
    .execute();
  return rows.map(({ partnerId }) => ({ programme, partnerId }));
}

/** Afterwards, `programmeLevels` has the level of every member that has one. */
export async function lockDueLevels(db: Db, now: Date): Promise<void> {
  for (const programme of await allProgrammes(db)) {
    for (const members of batches(await membersWithProjects(db, programme))) {
      // Row by row, so that it cannot deadlock with an upload.
      for (const row of await earnedLevels(db, members, 'missing', now)) await insertLevels(db, [row]);
    }
  }
}
