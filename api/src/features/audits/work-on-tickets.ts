import type { Actor } from '../../core/actor.ts';
import { changedFields } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { readTicket } from './find-tickets.ts';
import type { AuditTicket, NewTicket, TicketPatch } from './schemas.ts';
import { lockAudit, touchAudit } from './work-on-audits.ts';

const MOST_TICKETS = 100;

export async function addTicket(
  tx: Tx,
  actor: Actor,
  auditId: number,
  form: NewTicket,
  now: Date,
): Promise<AuditTicket> {
  const audit = await lockAudit(tx, actor, auditId, now);
  if (audit.openTickets >= MOST_TICKETS) {
    throw new Problem(422, 'too_many_tickets', `An audit holds at most ${MOST_TICKETS} open tickets.`);
  }
  const insert = tx.insertInto('auditTickets').values({ ...form, auditId, status: 'TODO', createdAt: now });
  const { id } = await insert.returning('id').executeTakeFirstOrThrow();
  await touchAudit(tx, actor, audit, ['tickets'], now);
  return readTicket(tx, actor, id);
}

export async function changeTicket(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: TicketPatch,
  now: Date,
): Promise<AuditTicket> {
  const ticket = await readTicket(tx, actor, id);
  if (changedFields(ticket, patch).length === 0) return ticket;
  const audit = await lockAudit(tx, actor, ticket.auditID, now);
  await tx.updateTable('auditTickets').set(patch).where('id', '=', id).execute();
  await touchAudit(tx, actor, audit, ['tickets'], now);
  return readTicket(tx, actor, id);
}
