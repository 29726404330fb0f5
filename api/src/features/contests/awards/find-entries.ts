import { sql } from 'kysely';
import { type Actor, can } from '../../../core/actor.ts';
import { partnerInReach } from '../../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../../http/lists.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import type { Db } from '../../../platform/database/db.ts';
import { notFound } from '../../../platform/problem.ts';
import { consumerName } from '../../consumers/describe-consumer.ts';
import { runsContests } from '../find-contests.ts';
import { CITY, COUNTRY, CUSTOMER, qualifies } from '../qualifying-projects.ts';
import type { ContestRow } from '../tables.ts';
import { fileLinker } from './file-links.ts';
import type { EntriesQuery, Entry } from './schemas.ts';

/** A signed-in user, or someone who knows the ranking page's secret. */
export type Viewer = Actor | 'PAGE_SECRET';

type Filters = Omit<EntriesQuery, 'offset' | 'limit'> & { id?: number };

/** Ties go to the entry with more ratings, and then to the earlier one. */
const POSITION = sql<number | null>`case when qualifies and rating_count > 0 then row_number() over (
  order by qualifies desc, rating desc nulls last, rating_count desc, created_at, id) end`;

export function rankedEntries(
  db: Db,
  contest: ContestRow,
  { installationType, hidesRatings = false }: Pick<Filters, 'installationType'> & { hidesRatings?: boolean },
) {
  const ratings = sql`from contest_ratings where entry_id = entry.id and not ${hidesRatings}::boolean`;
  const isOwn = sql<boolean>`projects.installer_id = entry.partner_id`;
  const rated = db
    .selectFrom('contestEntries as entry')
    .innerJoin('projects', 'projects.id', 'projectId')
    .innerJoin('partners', 'partners.id', 'partnerId')
    .selectAll('entry')
    .select(['partners.name as installerName', 'panelWatts', CITY.as('city'), COUNTRY.as('country')])
    .select([
      CUSTOMER.as('customer'),
      isOwn.as('isOwnProject'),
      sql<boolean>`coalesce(final_qualifies, ${isOwn} and ${qualifies(contest)})`.as('qualifies'),
      sql<number | null>`(select avg(stars)::float8 ${ratings})`.as('rating'),
      sql<number>`(select count(*) ${ratings})`.as('ratingCount'),
    ])
    .where('contestId', '=', contest.id)
    .where((where) => where.and(installationType ? { 'entry.installationType': installationType } : {}));
  const ranked = db.selectFrom(rated.as('rated')).selectAll().select(POSITION.as('position'));
  return db.selectFrom(ranked.as('ranked')).selectAll();
}

function filesOf(db: Db, entryIds: number[]) {
  return db
    .selectFrom('contestFiles')
    .select(['id', 'entryId', 'name', 'mediaType', 'size'])
    .where('entryId', '=', anyOf(entryIds))
    .$narrowType<{ mediaType: string; size: number }>()
    .orderBy('id')
    .execute();
}

export function findEntries(
  db: Db,
  viewer: Viewer,
  contest: ContestRow,
  filters: Filters,
  now: Date,
): ListSource<Entry> {
  const { q, id, installationType, country, notRated, sortOrder } = filters;
  const actor = viewer === 'PAGE_SECRET' ? undefined : viewer;
  const hidesRatings = actor && !runsContests(actor);
  const seesCustomers = actor && can(actor, 'projects.read');
  const ownRating = sql<number | null>`(
    select stars from contest_ratings where entry_id = ranked.id and user_id = ${actor?.userId ?? null})`;
  const conditions = [
    containsWords(q, ['name', 'installerName', 'city', 'projectId']),
    actor ? partnerInReach(actor, 'ranked.partnerId', contest.brandId) : sql`qualifies`,
    id && sql`id = ${id}`,
    country && sql`country = ${country}`,
    notRated && (actor ? sql`qualifies and ${ownRating} is null` : sql`rating_count = 0`),
  ];
  const matches = rankedEntries(db, contest, { installationType, hidesRatings })
    .select(ownRating.as('ownRating'))
    .where(sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`);

  const sorts = { POSITION: 'position', CREATED: 'createdAt', NAME: 'name', SIZE: 'panelWatts' };
  return queryList(matches, { sorts, sortOrder, id: 'id' }, async (rows) => {
    const linkTo = await fileLinker(db, contest, now);
    const files = await filesOf(
      db,
      rows.map((row) => row.id),
    );
    return rows.map((row) => ({
      id: row.id,
      contestID: contest.id,
      position: row.position,
      name: row.name,
      installationType: row.installationType,
      installer: { id: row.partnerId, name: row.installerName },
      projectID: row.projectId,
      systemSize: row.panelWatts / 1000,
      city: row.city,
      country: row.country,
      customer: seesCustomers && row.isOwnProject && row.customer ? consumerName(row.customer) : null,
      description: row.description,
      qualifies: row.qualifies,
      rating: row.rating && Math.round(row.rating * 100) / 100,
      ratingCount: hidesRatings ? null : row.ratingCount,
      ownRating: row.ownRating,
      files: files
        .filter(({ entryId }) => entryId === row.id)
        .map((file) => ({
          fileID: file.id,
          name: file.name,
          format: file.mediaType,
          size: file.size,
          url: linkTo(file.id),
        })),
      createdAt: row.createdAt.toISOString(),
    }));
  });
}

export async function readEntry(db: Db, actor: Actor, contest: ContestRow, id: number, now: Date): Promise<Entry> {
  const [entry] = await findEntries(db, actor, contest, { id, sortOrder: 'CREATED_ASC' }, now).page(0, 1);
  if (!entry) throw notFound('entry');
  return entry;
}
