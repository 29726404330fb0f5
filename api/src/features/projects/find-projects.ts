import { sql } from 'kysely';
import type { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { describeProjects, stateOf } from './describe-projects.ts';
import type {
  HistoryEntry,
  ProjectFilter,
  ProjectSummary,
  ProjectsQuery,
  projectPin,
  statusRequest,
} from './list-schemas.ts';
import { matchingProjects } from './matching-projects.ts';
import { checkProjectOpen, projectInReach } from './reach.ts';
import type { ListedProject, projectState } from './schemas.ts';
import { STATUS_CODES } from './tables.ts';

export const MOST_PINS = 20_000;

const SORTS = {
  ID: 'projects.id',
  NAME: sql`lower(projects.name)`,
  STATUS: sql`array_position(${Object.keys(STATUS_CODES)}::text[], projects.status)`,
  SIZE: sql`coalesce(system_watts, panel_watts)`,
  INSTALLED: 'installationDate',
  REGISTERED: 'registeredAt',
  UPDATED: 'projects.updatedAt',
  CONSUMER: 'consumers.searchText',
  INSTALLER: sql`lower(partners.name)`,
};

export async function findProjects(db: Db, actor: Actor, query: ProjectsQuery): Promise<ListSource<ListedProject>> {
  const matches = (await matchingProjects(db, actor, query)).select('projects.id');
  return queryList(matches, { sorts: SORTS, sortOrder: query.sortOrder, id: 'projects.id' }, (rows) =>
    describeProjects(
      db,
      actor,
      rows.map(({ id }) => id),
    ),
  );
}

export async function findProjectPins(
  db: Db,
  actor: Actor,
  filter: ProjectFilter,
): Promise<{ list: z.infer<typeof projectPin>[]; total: number }> {
  const pins = await (await matchingProjects(db, actor, filter))
    .select([
      'projects.id',
      'projects.name',
      'status',
      'projects.lat',
      'projects.lng',
      sql<number>`count(*) over ()`.as('total'),
    ])
    .where('projects.lat', 'is not', null)
    .$narrowType<{ lat: number; lng: number }>()
    .orderBy('projects.id', 'desc')
    .limit(MOST_PINS)
    .execute();
  return { list: pins, total: pins[0]?.total ?? 0 };
}

export async function summarizeProjects(db: Db, actor: Actor, filter: ProjectFilter): Promise<ProjectSummary> {
  const sums = (await matchingProjects(db, actor, filter)).select([
    sql<number>`count(*)`.as('projects'),
    sql<number>`sum(panel_watts)::float / 1000`.as('kwp'),
  ]);
  return {
    statuses: await sums.select('status').groupBy('status').orderBy(SORTS.STATUS).execute(),
    years: await sums
      .select(sql<number>`date_part('year', registered_at at time zone 'utc')`.as('year'))
      .where('status', '=', 'REGISTERED')
      .groupBy('year')
      .orderBy('year')
      .execute(),
  };
}

/** A project that is out of reach or was deleted is left out. */
export async function statesOfProjects(
  db: Db,
  actor: Actor,
  { ids, externalIDs }: z.infer<typeof statusRequest>,
): Promise<z.infer<typeof projectState>[]> {
  const projects = await db
    .selectFrom('projects')
    .selectAll()
    .where(projectInReach(actor))
    .where(sql<boolean>`(id = any(${ids}::int[]) or external_id = any(${externalIDs}::text[]))`)
    .orderBy('id')
    .execute();
  return projects.map(stateOf);
}

export async function historyOfProject(db: Db, actor: Actor, id: number): Promise<HistoryEntry[]> {
  await checkProjectOpen(db, actor, id);
  const changes = await db
    .selectFrom('changes')
    .leftJoin('users', 'users.id', 'changes.userId')
    .select([
      'action',
      'fields',
      'changes.createdAt',
      sql<string | null>`trim(firstname || ' ' || lastname)`.as('author'),
    ])
    .where('entity', '=', 'PROJECT')
    .where('entityId', '=', id)
    .orderBy('changes.id', 'desc')
    .execute();
  return changes.map((change) => ({ ...change, createdAt: change.createdAt.toISOString() }));
}
