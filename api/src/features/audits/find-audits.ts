import { sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { ticketsOf } from './find-tickets.ts';
import { auditsInReach, STORE_NAME } from './reach.ts';
import type { Audit, AuditSummary, AuditsQuery } from './schemas.ts';
import { AUDIT_STATUSES, permissionToReach, TRANSITIONS } from './statuses.ts';
import { aboutAudit } from './tables.ts';

const SORTS = {
  DUE: 'audits.dueOn',
  AUDITED: 'auditedOn',
  STORE: sql`lower(${STORE_NAME})`,
  STATUS: sql`(array_position(${[...AUDIT_STATUSES]}::text[], audits.status), audits.due_on)`,
  ID: 'audits.id',
};

const USER_NAME = sql<string>`concat_ws(' ', users.firstname, users.lastname)`;

const storeDate = (now: Date) =>
  sql<CalendarDate>`(${now}::timestamptz at time zone coalesce(stores.time_zone, 'UTC'))::date`;
const isOverdue = (now: Date) => sql<boolean>`(audits.status = 'OPEN' and audits.due_on < ${storeDate(now)})`;

const auditRows = (db: Db, actor: Actor, now: Date) =>
  auditsInReach(db, actor)
    .leftJoin('users', 'users.id', 'audits.auditorId')
    .select(['audits.id', 'audits.status', 'audits.dueOn', 'auditedOn', 'answers', 'remark', 'audits.updatedAt'])
    .select([
      sql<AuditSummary['campaign']>`json_build_object('id', campaign.id, 'name', campaign.name)`.as('campaign'),
      sql<AuditSummary['partner']>`json_build_object('id', partners.id, 'name', partners.name)`.as('partner'),
      sql<AuditSummary['store']>`json_build_object('id', stores.id, 'name', ${STORE_NAME}, 'street', stores.street,
        'nr', stores.nr, 'zipcode', stores.zipcode, 'city', stores.city, 'country', stores.country)`.as('store'),
      isOverdue(now).as('overdue'),
      sql<boolean>`audits.questions is not null`.as('started'),
      sql<string | null>`nullif(${USER_NAME}, '')`.as('auditor'),
      sql<number>`(select count(*) from audit_tickets where audit_id = audits.id and status <> 'CLOSED')`.as(
        'openTickets',
      ),
    ]);

export async function findAudits(
  db: Db,
  actor: Actor,
  query: AuditsQuery,
  now: Date,
): Promise<ListSource<AuditSummary>> {
  const { q, status, campaignID, storeID, partnerID, overdue, sortOrder } = query;
  const searched = ['stores.name', 'storeName', 'stores.zipcode', 'stores.city', 'partners.name', 'campaign.name'];
  let matches = auditRows(db, actor, now)
    .where('campaign.brandId', '=', (await actorBrand(db, actor, query.brand)).id)
    .where(containsWords(q, searched));
  if (status?.length) matches = matches.where('audits.status', 'in', status);
  if (campaignID) matches = matches.where('campaign.id', '=', campaignID);
  if (storeID) matches = matches.where('audits.storeId', '=', storeID);
  if (partnerID) matches = matches.where('partners.id', '=', partnerID);
  if (overdue !== undefined) matches = matches.where(isOverdue(now), '=', overdue);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'audits.id' }, (rows) =>
    rows.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() })),
  );
}

export async function auditInReach(db: Db, actor: Actor, id: number, now: Date) {
  const row = await auditRows(db, actor, now)
    .select(['campaign.brandId', 'instructions', 'photosRequired', 'intervalMonths', 'ended'])
    .select([
      sql<Audit['questions']>`coalesce(audits.questions, campaign.questions)`.as('questions'),
      storeDate(now).as('today'),
    ])
    .where('audits.id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('audit');
  return row;
}
export type AuditRow = Awaited<ReturnType<typeof auditInReach>>;

export async function readAudit(db: Db, actor: Actor, id: number, now: Date): Promise<Audit> {
  const row = await auditInReach(db, actor, id, now);
  const moves = await db
    .selectFrom('auditMoves')
    .innerJoin('users', 'users.id', 'userId')
    .select(['auditMoves.status', 'reason', USER_NAME.as('author'), 'auditMoves.createdAt'])
    .where('auditId', '=', id)
    .orderBy('auditMoves.id')
    .execute();
  return {
    ...row,
    updatedAt: row.updatedAt.toISOString(),
    files: await attachmentsOf(db, aboutAudit(id)),
    tickets: await ticketsOf(db, actor, id),
    history: moves.map((move) => ({ ...move, createdAt: move.createdAt.toISOString() })),
    nextStatuses: TRANSITIONS[row.status].filter((status) => can(actor, permissionToReach(status))),
  };
}
