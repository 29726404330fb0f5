import { sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { partnerInReach } from '../../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../../http/lists.ts';
import type { Db } from '../../../platform/database/db.ts';
import type { Answers } from '../../questions/questions.ts';
import { countingWatts, qualifies } from '../qualifying-projects.ts';
import type { ContestRow } from '../tables.ts';
import type { PublicStanding, Standing, StandingsQuery } from './schemas.ts';

interface Row {
  partnerId: number;
  userId: number;
  name: string;
  country: string;
  answers: Answers;
  joinedAt: Date;
  region: string;
  /** Orders the regions as the contest lists them. */
  regionNumber: number;
  watts: number;
  projectCount: number;
  /** When the last project that counts was registered. */
  reachedAt: Date | null;
  position: number | null;
}

/** Everyone who has joined. Ties go to the one who reached the score first, and then to the one who joined first. */
export function standings(db: Db, contest: ContestRow) {
  const score = contest.finishedAt
    ? sql`select coalesce(final_watts, 0), coalesce(final_projects, 0), final_reached_at`
    : sql`select coalesce(sum(${countingWatts(contest)}), 0)::bigint, count(*), max(registered_at)
        from projects where installer_id = participant.partner_id and ${qualifies(contest)}`;
  const rows = sql<Row>`(
    select partner_id, user_id, partners.name, participant.country, answers, joined_at, score.*,
      region.fields ->> 'name' as region, region.number as region_number,
      case when score.watts > 0 then row_number() over (
        partition by region.number order by score.watts desc, reached_at, joined_at, partner_id) end as position
    from contest_participants as participant
    join partners on partners.id = partner_id
    join jsonb_array_elements(${JSON.stringify(contest.regions)}::jsonb) with ordinality as region (fields, number)
      on region.fields -> 'countries' @> to_jsonb(participant.country)
    cross join lateral (${score}) as score (watts, project_count, reached_at)
    where contest_id = ${contest.id})`;
  return db.selectFrom(rows.as('standing')).selectAll();
}

const BY_REGION_AND_POSITION = sql`array[region_number, position]`;

const describe = ({ region, position, partnerId, name, country, watts, projectCount }: Row): PublicStanding => ({
  region,
  position,
  installer: { id: partnerId, name },
  country,
  score: watts / 1000,
  projectCount,
});

/** The top of each region, which anyone may see. */
export async function leaders(db: Db, contest: ContestRow): Promise<PublicStanding[]> {
  const top = standings(db, contest).where('position', '<=', contest.rankingSize);
  return (await top.orderBy(BY_REGION_AND_POSITION).execute()).map(describe);
}

/** The top of each region, and the companies within the actor's reach wherever they stand. */
export function findStandings(
  db: Db,
  actor: Actor,
  contest: ContestRow,
  { q, region, own, sortOrder }: Omit<StandingsQuery, 'offset' | 'limit'>,
): ListSource<Standing> {
  const inReach = partnerInReach(actor, 'standing.partnerId', contest.brandId);
  const conditions = [
    sql`(position <= ${contest.rankingSize} or ${inReach})`,
    containsWords(q, ['name']),
    region && sql`region = ${region}`,
    own && sql`partner_id = ${actor.partnerId}`,
  ];
  const matches = standings(db, contest)
    .select(inReach.as('isInReach'))
    .where(sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`);
  const sorts = { POSITION: BY_REGION_AND_POSITION, SCORE: 'watts', NAME: 'name' };
  return queryList(matches, { sorts, sortOrder, id: 'partnerId' }, (rows) =>
    rows.map((row) => ({
      ...describe(row),
      joinedAt: row.isInReach ? row.joinedAt.toISOString() : null,
      answers: row.isInReach ? row.answers : null,
    })),
  );
}
