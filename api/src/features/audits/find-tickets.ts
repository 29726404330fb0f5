import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { auditsInReach, STORE_NAME } from './reach.ts';
import type { AuditTicket, TicketsQuery } from './schemas.ts';
import { TICKET_STATUSES } from './statuses.ts';

const SORTS = {
  DUE: 'ticket.dueOn',
  STATUS: sql`(array_position(${[...TICKET_STATUSES]}::text[], ticket.status), ticket.due_on)`,
  ID: 'ticket.id',
};

const ticketRows = (db: Db, actor: Actor) =>
  auditsInReach(db, actor)
    .innerJoin('auditTickets as ticket', 'ticket.auditId', 'audits.id')
    .selectAll('ticket')
    .select(STORE_NAME.as('storeName'));

type Row = Awaited<ReturnType<ReturnType<typeof ticketRows>['execute']>>[number];

const ticketOf = ({ auditId, createdAt, ...row }: Row): AuditTicket => ({
  ...row,
  auditID: auditId,
  createdAt: createdAt.toISOString(),
});

export const ticketsOf = async (db: Db, actor: Actor, auditId: number): Promise<AuditTicket[]> =>
  (await ticketRows(db, actor).where('audits.id', '=', auditId).orderBy('ticket.id').execute()).map(ticketOf);

export async function readTicket(db: Db, actor: Actor, id: number): Promise<AuditTicket> {
  const row = await ticketRows(db, actor).where('ticket.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('ticket');
  return ticketOf(row);
}

export async function findTickets(db: Db, actor: Actor, query: TicketsQuery): Promise<ListSource<AuditTicket>> {
  const { q, status, sortOrder } = query;
  let matches = ticketRows(db, actor)
    .where('campaign.brandId', '=', (await actorBrand(db, actor, query.brand)).id)
    .where(containsWords(q, ['ticket.title', 'stores.name', 'audits.storeName']));
  if (status?.length) matches = matches.where('ticket.status', 'in', status);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'ticket.id' }, (rows) => rows.map(ticketOf));
}
