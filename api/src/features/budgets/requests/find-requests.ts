import { sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../../http/lists.ts';
import type { Db } from '../../../platform/database/db.ts';
import { notFound } from '../../../platform/problem.ts';
import { attachmentsOf } from '../../attachments/attachments.ts';
import type { BudgetRequest, RequestSummary, RequestsQuery } from './schemas.ts';

const SORTS = { ID: 'request.id', AMOUNT: sql`coalesce(paid, approved, requested)`, UPDATED: 'request.updatedAt' };

export const aboutRequest = (id: number | ''): string => `budget-request:${id}`;

const fileCount = sql<number>`(select count(*) from attachments where about = ${aboutRequest('')} || request.id::text)`;

const requestsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('budgetRequests as request')
    .innerJoin('brands', 'brands.id', 'request.brandId')
    .innerJoin('partners', 'partners.id', 'request.partnerId')
    .innerJoin('users', 'users.id', 'request.authorId')
    .selectAll('request')
    .select(['brands.slug', 'partners.name as partnerName', fileCount.as('fileCount')])
    .select(sql<string>`trim(concat_ws(' ', users.firstname, users.lastname))`.as('authorName'))
    .where(inReachThroughBrand(actor, 'request.partnerId', 'request.brandId'));

type Row = Awaited<ReturnType<ReturnType<typeof requestsInReach>['executeTakeFirstOrThrow']>>;

const describeRequest = ({ currency, ...row }: Row): RequestSummary => ({
  id: row.id,
  title: row.title,
  activity: row.activity,
  description: row.description,
  activityDate: row.activityDate,
  status: row.status,
  requested: { amountMinor: row.requested, currency },
  approved: row.approved === null ? null : { amountMinor: row.approved, currency },
  paid: row.paid === null ? null : { amountMinor: row.paid, currency },
  approvedAt: row.approvedAt?.toISOString() ?? null,
  approvalNote: row.approvalNote,
  closedAt: row.closedAt?.toISOString() ?? null,
  closingNote: row.closingNote,
  fileCount: row.fileCount,
  partner: { id: row.partnerId, name: row.partnerName },
  brand: row.slug,
  author: { id: row.authorId, name: row.authorName },
  version: row.version,
  createdAt: row.createdAt.toISOString(),
  updatedAt: row.updatedAt.toISOString(),
});

export async function readRequest(db: Db, actor: Actor, id: number): Promise<BudgetRequest> {
  const row = await requestsInReach(db, actor).where('request.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('request');
  return { ...describeRequest(row), files: await attachmentsOf(db, aboutRequest(id)) };
}

export async function findRequests(db: Db, actor: Actor, query: RequestsQuery): Promise<ListSource<RequestSummary>> {
  const { q, partnerID, currency, status, activity, hasFiles, updatedSince, sortOrder } = query;
  let matches = requestsInReach(db, actor)
    .where('request.brandId', '=', (await actorBrand(db, actor, query.brand)).id)
    .where(containsWords(q, ['request.title', 'partners.name']));
  if (partnerID) matches = matches.where('request.partnerId', '=', partnerID);
  if (currency) matches = matches.where('request.currency', '=', currency);
  if (status?.length) matches = matches.where('request.status', 'in', status);
  if (activity?.length) matches = matches.where('request.activity', 'in', activity);
  if (hasFiles !== undefined) matches = matches.where(fileCount, hasFiles ? '>' : '=', 0);
  if (updatedSince) matches = matches.where('request.updatedAt', '>=', new Date(updatedSince));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'request.id' }, (rows) => rows.map(describeRequest));
}
