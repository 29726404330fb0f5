import { sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import type { SupportTicket, SupportTicketDetails, SupportTicketsQuery } from './schemas.ts';
import { ANSWERED_WITH, aboutSupportTicket, SUPPORT_STATUSES } from './tables.ts';

const SORTS = {
  UPDATED: 'ticket.updatedAt',
  // Among those of one status, the one that has waited longest leads.
  STATUS: sql`row(array_position(${SUPPORT_STATUSES}::text[], ticket.status), ticket.updated_at)`,
  ID: 'ticket.id',
};
const SEARCHED = [
  'ticket.id',
  'subject',
  'question',
  'users.firstname',
  'users.lastname',
  'users.email',
  'partners.name',
];

const nameOf = (user: string) =>
  sql<string | null>`nullif(trim(concat_ws(' ', ${sql.ref(`${user}.firstname`)}, ${sql.ref(`${user}.lastname`)})), '')`;

/** A ticket is between its author and the brand: not even colleagues see it. */
const ticketsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('supportTickets as ticket')
    .innerJoin('users', 'users.id', 'authorId')
    .leftJoin('partners', 'partners.id', 'users.partnerId')
    .leftJoin('users as assignee', 'assignee.id', 'assigneeId')
    .selectAll('ticket')
    .select(nameOf('assignee').as('assigneeName'))
    .select([nameOf('users').as('authorName'), 'users.email', 'users.partnerId', 'partners.name as partnerName'])
    .where(brandInReach(actor, 'ticket.brandId'))
    .$if(!can(actor, ANSWERED_WITH), (tickets) => tickets.where('authorId', '=', actor.userId));

export type SupportTicketRow = Awaited<ReturnType<ReturnType<typeof ticketsInReach>['execute']>>[number];

function describe(actor: Actor, row: SupportTicketRow): SupportTicket {
  const { id, subject, question, status, partnerId, assigneeId } = row;
  return {
    ...{ id, subject, question, status },
    author: { id: row.authorId, name: row.authorName, email: row.email },
    partner: partnerId ? { id: partnerId, name: row.partnerName ?? '' } : null,
    assignee: assigneeId && can(actor, ANSWERED_WITH) ? { id: assigneeId, name: row.assigneeName } : null,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function getSupportTicket(db: Db, actor: Actor, id: number): Promise<SupportTicketRow> {
  const row = await ticketsInReach(db, actor).where('ticket.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('ticket');
  return row;
}

export async function lockSupportTicket(tx: Tx, actor: Actor, id: number): Promise<SupportTicketRow> {
  const row = await ticketsInReach(tx, actor).where('ticket.id', '=', id).forUpdate('ticket').executeTakeFirst();
  if (!row) throw notFound('ticket');
  return row;
}

async function messagesOf(db: Db, table: 'supportReplies' | 'supportNotes', ticketId: number) {
  const rows = await db
    .selectFrom(db.dynamic.table(table).as('message'))
    .innerJoin('users', 'users.id', 'authorId')
    .select(['message.id', 'authorId', 'text', 'message.createdAt', nameOf('users').as('author')])
    .where('ticketId', '=', ticketId)
    .orderBy('message.id')
    .execute();
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function readSupportTicket(db: Db, actor: Actor, id: number): Promise<SupportTicketDetails> {
  const row = await getSupportTicket(db, actor, id);
  const replies = await messagesOf(db, 'supportReplies', id);
  return {
    ...describe(actor, row),
    replies: replies.map(({ authorId, ...reply }) => ({ ...reply, fromBrand: authorId !== row.authorId })),
    notes: can(actor, ANSWERED_WITH) ? await messagesOf(db, 'supportNotes', id) : [],
    files: await attachmentsOf(db, aboutSupportTicket(id)),
  };
}

export async function findSupportTickets(
  db: Db,
  actor: Actor,
  { q, brand, status, assigneeID, assigned, sortOrder }: SupportTicketsQuery,
): Promise<ListSource<SupportTicket>> {
  let matches = ticketsInReach(db, actor)
    .where('ticket.brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where('ticket.status', 'in', status?.length ? status : SUPPORT_STATUSES)
    .where(containsWords(q, SEARCHED));
  if (can(actor, ANSWERED_WITH)) {
    if (assigneeID) matches = matches.where('assigneeId', '=', assigneeID);
    if (assigned !== undefined) matches = matches.where('assigneeId', assigned ? 'is not' : 'is', null);
  }
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'ticket.id' }, (rows) =>
    rows.map((row) => describe(actor, row)),
  );
}
