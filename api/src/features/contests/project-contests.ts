import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { qualifies } from './qualifying-projects.ts';
import type { ContestRow } from './tables.ts';

const published = (db: Db) => db.selectFrom('contests').selectAll().where('published', '=', true);

/** True for the rows of `projects` that are entered in an award, or score in a sweepstake. */
const takesPart = (contest: ContestRow): RawBuilder<boolean> =>
  contest.kind === 'AWARD'
    ? sql`projects.id in (select project_id from contest_entries where contest_id = ${contest.id})`
    : sql`(${qualifies(contest)}
        and projects.installer_id in (select partner_id from contest_participants where contest_id = ${contest.id}))`;

/** The same for the contest that has, or has had, this slug. */
export async function takesPartIn(db: Db, slug: string): Promise<RawBuilder<boolean>> {
  const id = db.selectFrom('contestSlugs').select('contestId').where('slug', '=', slug);
  const contest = await published(db).where('id', '=', id).executeTakeFirst();
  return contest ? takesPart(contest) : sql`false`;
}

export async function contestsOfProject(db: Db, { id, brandId, installerId }: ProjectRow): Promise<ContestRow[]> {
  const candidates = await published(db)
    .where('brandId', '=', brandId)
    .where(sql<boolean>`id in (select contest_id from contest_entries where project_id = ${id}
      union all select contest_id from contest_participants where partner_id = ${installerId})`)
    .orderBy('id')
    .execute();
  if (candidates.length === 0) return [];
  const { verdicts } = await db
    .selectFrom('projects')
    .select(sql<boolean[]>`array[${sql.join(candidates.map(takesPart))}]`.as('verdicts'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return candidates.filter((_, index) => verdicts[index]);
}
