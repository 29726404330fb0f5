import { type RawBuilder, sql } from 'kysely';
import { type Config, publicUrl } from '../../config.ts';
import { type Actor, can } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { type Contest, type ContestDetails, type ContestsQuery, type Prize, STATUSES, type Winner } from './schemas.ts';
import type { ContestRow } from './tables.ts';

export type FoundContest = ContestRow & Pick<Contest, 'status'>;

/** Those who set contests up are also their jury. */
export const runsContests = (actor: Actor): boolean => isStaffReach(actor.reach) && can(actor, 'campaigns.write');

const statusAt = (now: Date): RawBuilder<Contest['status']> => sql`case
  when finished_at is not null then 'FINISHED'
  when not published then 'DRAFT'
  when ${now} < opens_at then 'UPCOMING'
  when ${now} < closes_at then 'OPEN'
  else 'CLOSED' end`;

const allContests = (db: Db, now: Date) => db.selectFrom('contests').selectAll().select(statusAt(now).as('status'));

/** A partner sees a sweepstake that has a region for its country, or that it has joined. */
const concerns = (partnerId: number): RawBuilder<boolean> => sql`(kind = 'AWARD'
  or exists (select from contest_participants where contest_id = contests.id and partner_id = ${partnerId})
  or exists (select from partners where partners.id = ${partnerId}
    and regions @> jsonb_build_array(jsonb_build_object('countries', jsonb_build_array(partners.country)))))`;

function contestsInReach(db: Db, actor: Actor, now: Date) {
  const ofBrands = allContests(db, now).where(brandInReach(actor, 'brandId'));
  if (runsContests(actor)) return ofBrands;
  const published = ofBrands.where('published', '=', true);
  return actor.partnerId ? published.where(concerns(actor.partnerId)) : published;
}

function found(contest: FoundContest | undefined): FoundContest {
  if (!contest) throw notFound('contest');
  return contest;
}

export const getContest = async (db: Db, actor: Actor, id: number, now: Date): Promise<FoundContest> =>
  found(await contestsInReach(db, actor, now).where('id', '=', id).executeTakeFirst());

/** Entering, joining and rating take this lock too, so none of them slips in while the contest is being finished. */
export const lockContest = async (tx: Tx, actor: Actor, id: number, now: Date): Promise<FoundContest> =>
  found(await contestsInReach(tx, actor, now).where('id', '=', id).forNoKeyUpdate().executeTakeFirst());

/** By its id, or by any slug that it has had. */
export function findPublishedContest(db: Db, key: number | string, now: Date): Promise<FoundContest | undefined> {
  const id = typeof key === 'number' ? key : db.selectFrom('contestSlugs').select('contestId').where('slug', '=', key);
  return allContests(db, now).where('published', '=', true).where('id', '=', id).executeTakeFirst();
}

export function ofKind(kind: Contest['kind'], contest: FoundContest | undefined): FoundContest {
  if (contest?.kind !== kind) throw notFound(kind.toLowerCase());
  return contest;
}

export function checkOpen({ status }: FoundContest): void {
  if (status !== 'OPEN') throw new Problem(409, 'contest_not_open', 'The contest has not begun, or is over.');
}

export function checkUnfinished({ status }: FoundContest): void {
  if (status === 'FINISHED') throw new Problem(409, 'contest_finished', 'The contest is finished. Its result stands.');
}

export const contestUrl = (config: Config, { slug }: ContestRow): string => `${publicUrl(config)}/contests/${slug}`;

function describe(row: FoundContest): Contest {
  const { id, kind, name, slug, status, startsOn, endsOn, timeZone } = row;
  return {
    id,
    kind,
    name,
    slug,
    status,
    startsOn,
    endsOn,
    timeZone,
    finishedAt: row.finishedAt?.toISOString() ?? null,
  };
}

export function productsOf(db: Db, { productIds }: ContestRow): Promise<ContestDetails['products']> {
  const products = db.selectFrom('products').select(['id', 'name']);
  return products.where('id', '=', anyOf(productIds)).orderBy('name').execute();
}

export async function winnersOf(db: Db, { id, prizes, regions }: ContestRow): Promise<Winner[]> {
  const rows = await db
    .selectFrom('contestWinners as winner')
    .innerJoin('partners', 'partners.id', 'winner.partnerId')
    .leftJoin('contestEntries as entry', 'entry.id', 'entryId')
    .select(['category', 'position', 'partners.id', 'partners.name', 'entryId', 'entry.name as entryName'])
    .where('winner.contestId', '=', id)
    .orderBy(sql`array_position(${regions.map(({ name }) => name)}::text[], category)`)
    .orderBy('category', 'desc')
    .orderBy('position')
    .execute();
  return rows.map(({ category, position, entryId, entryName, ...installer }) => ({
    category,
    position,
    installer,
    entry: entryId && entryName ? { id: entryId, name: entryName } : null,
    prize: prizes[position - 1] as Prize,
  }));
}

export async function readContest(
  db: Db,
  config: Config,
  actor: Actor,
  id: number,
  now: Date,
): Promise<ContestDetails> {
  const row = await getContest(db, actor, id, now);
  const { description, terms, image, published, installedFrom, installedTo, prizes, regions, questions } = row;
  const url = contestUrl(config, row);
  const secretUrl = runsContests(actor) ? `${url}/ranking?secret=${row.pageSecret}` : null;
  return {
    ...describe(row),
    ...{ description, terms, image, published, installedFrom, installedTo, prizes, regions, questions, url },
    productIDs: row.productIds,
    products: await productsOf(db, row),
    rankingSize: row.rankingSize,
    winners: await winnersOf(db, row),
    rankingUrl: row.kind === 'AWARD' ? secretUrl : `${url}/ranking`,
  };
}

export async function findContests(
  db: Db,
  actor: Actor,
  { q, brand, kind, status, sortOrder }: Omit<ContestsQuery, 'offset' | 'limit'>,
  now: Date,
): Promise<ListSource<Contest>> {
  const conditions = [
    containsWords(q, ['name']),
    brand && sql`brand_id = ${(await actorBrand(db, actor, brand)).id}`,
    kind && sql`kind = ${kind}`,
    status?.length && sql`${statusAt(now)} = any(${status}::text[])`,
  ];
  const matches = contestsInReach(db, actor, now).where(
    sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`,
  );
  const STATUS = sql`array_position(${STATUSES}::text[], ${statusAt(now)})`;
  const sorts = { STATUS, NAME: 'name', START: 'startsOn', END: 'endsOn' };
  return queryList(matches, { sorts, sortOrder, id: 'id' }, (rows) => rows.map(describe));
}
