import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { projectOpen } from '../projects/reach.ts';
import type { ProjectRequest, RequestsQuery } from './schemas.ts';

const SORTS = { CREATED: 'request.createdAt', UPDATED: 'request.updatedAt', ID: 'request.id' };

const nameOf = (column: string) =>
  sql<string>`(select trim(concat_ws(' ', firstname, lastname)) from users where id = ${sql.ref(column)})`;

/** A request goes with its project, also to another installer. */
const requestsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('projectRequests as request')
    .leftJoin('projects', 'projects.id', 'request.projectId')
    .innerJoin('partners', (join) =>
      join.on('partners.id', '=', sql<number>`coalesce(projects.installer_id, request.installer_id)`),
    )
    .select(['request.id', 'request.projectId', 'request.kind', 'request.status', 'request.reason', 'request.answer'])
    .select(['request.createdAt', 'request.updatedAt', 'request.closedAt'])
    .select(['projects.name as projectName', 'partners.id as partnerId', 'partners.name as partnerName'])
    .select([nameOf('request.authorId').as('author'), nameOf('request.closedById').as('closedBy')])
    .where(sql<boolean>`case when projects.id is null
      then ${inReachThroughBrand(actor, 'request.installerId', 'request.brandId')} else ${projectOpen(actor)} end`);

type Row = Awaited<ReturnType<ReturnType<typeof requestsInReach>['execute']>>[number];

export function describeRequest(row: Row): ProjectRequest {
  const { id, kind, status, reason, answer, author, closedBy } = row;
  return {
    ...{ id, kind, status, reason, answer, author, closedBy },
    project: row.projectId ? { id: row.projectId, name: row.projectName ?? '' } : null,
    installer: { id: row.partnerId, name: row.partnerName },
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  };
}

export async function checkRequestInReach(db: Db, actor: Actor, id: number) {
  const row = await requestsInReach(db, actor)
    .select(['request.swaps', 'request.consumerId', 'request.disputed', 'request.registerIfUpheld'])
    .where('request.id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('request');
  return row;
}

export async function findRequests(db: Db, actor: Actor, query: RequestsQuery): Promise<ListSource<ProjectRequest>> {
  const { q, brand, status, kind, projectID, installerID, updatedSince, sortOrder } = query;
  const conditions = [
    containsWords(q, ['request.id', 'projects.name', 'partners.name', 'request.reason']),
    brand && sql`request.brand_id = ${(await actorBrand(db, actor, brand)).id}`,
    status?.length && sql`request.status = any(${status}::text[])`,
    kind?.length && sql`request.kind = any(${kind}::text[])`,
    projectID && sql`request.project_id = ${projectID}`,
    installerID && sql`partners.id = ${installerID}`,
    updatedSince && sql`request.updated_at >= ${new Date(updatedSince)}`,
  ];
  const matches = requestsInReach(db, actor).where(sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'request.id' }, (rows) => rows.map(describeRequest));
}
