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

const userName = sql<string | null>`nullif(trim(concat_ws(' ', users.firstname, users.lastname)), '')`;

/** A ticket is between its author and the brand: not even colleagues see it. */
const ticketsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('supportTickets as ticket')
    .innerJoin('users', 'users.id', 'authorId')
    .leftJoin('partners', 'partners.id', 'users.partnerId')
    .selectAll('ticket')
    .select([userName.as('authorName'), 'users.email', 'users.partnerId', 'partners.name as partnerName'])
    .where(brandInReach(actor, 'ticket.brandId'))
    .$if(!can(actor, ANSWERED_WITH), (tickets) => tickets.where('authorId', '=', actor.userId));

export type SupportTicketRow = Awaited<ReturnType<ReturnType<typeof ticketsInReach>['execute']>>[number];

function describe(row: SupportTicketRow): SupportTicket {
  const { id, subject, question, status, partnerId } = row;
  return {
    ...{ id, subject, question, status },
    author: { id: row.authorId, name: row.authorName, email: row.email },
    partner: partnerId ? { id: partnerId, name: row.partnerName ?? '' } : null,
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

export async function readSupportTicket(db: Db, actor: Actor, id: number): Promise<SupportTicketDetails> {
  const row = await getSupportTicket(db, actor, id);
  const replies = await db
    .selectFrom('supportReplies as reply')
    .innerJoin('users', 'users.id', 'authorId')
    .select(['reply.id', 'authorId', 'text', 'reply.createdAt', userName.as('author')])
    .where('ticketId', '=', id)
    .orderBy('reply.id')
    .execute();
  return {
    ...describe(row),
    replies: replies.map(({ authorId, createdAt, ...reply }) => ({
      ...reply,
      fromBrand: authorId !== row.authorId,
      createdAt: createdAt.toISOString(),
    })),
    files: await attachmentsOf(db, aboutSupportTicket(id)),
  };
}

export async function findSupportTickets(
  db: Db,
  actor: Actor,
  { q, brand, status, sortOrder }: SupportTicketsQuery,
): Promise<ListSource<SupportTicket>> {
  const matches = ticketsInReach(db, actor)
    .where('ticket.brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where('ticket.status', 'in', status?.length ? status : SUPPORT_STATUSES)
    .where(containsWords(q, SEARCHED));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'ticket.id' }, (rows) => rows.map(describe));
}
