import type { Config } from '../../config.ts';
import { type Actor, can, forbidden } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { supportAgents } from './agents.ts';
import { getSupportTicket, lockSupportTicket } from './find-tickets.ts';
import type { NewSupportTicket } from './schemas.ts';
import { ANSWERED_WITH, type SupportStatus } from './tables.ts';
import { mailTicketNews } from './ticket-mail.ts';

const MOST_REPLIES = 200;
const MOST_NOTES = 200;

const move = (tx: Tx, id: number, status: SupportStatus, now: Date): Promise<unknown> =>
  tx.updateTable('supportTickets').set({ status, updatedAt: now }).where('id', '=', id).execute();

/** Returns the ticket's id. */
export async function askSupport(
  tx: Tx,
  config: Config,
  actor: Actor,
  { brand, subject, question, copyToMe }: NewSupportTicket,
  now: Date,
): Promise<number> {
  const { id: brandId } = await actorBrand(tx, actor, brand);
  const { id } = await tx
    .insertInto('supportTickets')
    .values({ brandId, authorId: actor.userId, subject, question, status: 'OPEN', createdAt: now, updatedAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const ticket = await getSupportTicket(tx, actor, id);
  await mailTicketNews(tx, config, ticket, { kind: 'asked', quote: question }, now);
  if (copyToMe) await mailTicketNews(tx, config, ticket, { kind: 'copy', quote: question }, now);
  return id;
}

/** Makes it the other side's turn, even if the ticket was closed. */
export async function replyToTicket(
  tx: Tx,
  config: Config,
  actor: Actor,
  { id, text }: { id: number; text: string },
  now: Date,
): Promise<void> {
  const ticket = await lockSupportTicket(tx, actor, id);
  const earlier = await tx.selectFrom('supportReplies').select('id').where('ticketId', '=', id).execute();
  if (earlier.length >= MOST_REPLIES) {
    throw new Problem(
      422,
      'too_many_replies',
      `A ticket holds at most ${MOST_REPLIES} replies. Please open a new one.`,
    );
  }
  await tx
    .insertInto('supportReplies')
    .values({ ticketId: id, authorId: actor.userId, text, createdAt: now })
    .execute();
  const isAnswer = actor.userId !== ticket.authorId;
  await move(tx, id, isAnswer ? 'ANSWERED' : 'OPEN', now);
  // Staff have already heard of a ticket that waits for them.
  if (!isAnswer && ticket.status === 'OPEN') return;
  await mailTicketNews(tx, config, ticket, { kind: isAnswer ? 'answered' : 'followedUp', quote: text }, now);
}

export async function setTicketStatus(
  tx: Tx,
  config: Config,
  actor: Actor,
  { id, status }: { id: number; status: 'OPEN' | 'CLOSED' },
  now: Date,
): Promise<void> {
  const ticket = await lockSupportTicket(tx, actor, id);
  if (status === ticket.status) return;
  await move(tx, id, status, now);
  const isAuthor = actor.userId === ticket.authorId;
  if (status === 'CLOSED' && !isAuthor) await mailTicketNews(tx, config, ticket, { kind: 'closed' }, now);
  if (status === 'OPEN' && isAuthor) await mailTicketNews(tx, config, ticket, { kind: 'followedUp' }, now);
}

/** Neither this nor a note counts as a change of the ticket, which keeps its place in the queue. */
export async function assignTicket(
  tx: Tx,
  config: Config,
  actor: Actor,
  { id, assigneeId }: { id: number; assigneeId: number | null },
  now: Date,
): Promise<void> {
  const ticket = await lockSupportTicket(tx, actor, id);
  if (!can(actor, ANSWERED_WITH)) throw forbidden('Only those who answer tickets assign them.');
  if (assigneeId === ticket.assigneeId) return;
  if (assigneeId && !(await supportAgents(tx, ticket.brandId)).some((user) => user.id === assigneeId)) {
    throw new Problem(422, 'invalid_assignee', "This user does not answer the brand's tickets.");
  }
  await tx.updateTable('supportTickets').set({ assigneeId }).where('id', '=', id).execute();
  if (!assigneeId || assigneeId === actor.userId) return;
  await mailTicketNews(tx, config, { ...ticket, assigneeId }, { kind: 'assigned', quote: ticket.question }, now);
}

export async function addTicketNote(
  tx: Tx,
  actor: Actor,
  { id, text }: { id: number; text: string },
  now: Date,
): Promise<void> {
  await lockSupportTicket(tx, actor, id);
  const earlier = await tx.selectFrom('supportNotes').select('id').where('ticketId', '=', id).execute();
  if (earlier.length >= MOST_NOTES) {
    throw new Problem(422, 'too_many_notes', `A ticket holds at most ${MOST_NOTES} notes.`);
  }
  await tx.insertInto('supportNotes').values({ ticketId: id, authorId: actor.userId, text, createdAt: now }).execute();
}

export async function beforeFileChange(tx: Tx, actor: Actor, id: number, change: string, now: Date): Promise<void> {
  const { status } = await lockSupportTicket(tx, actor, id);
  if (status === 'CLOSED' && change === 'ADD') {
    throw new Problem(409, 'ticket_closed', 'This ticket is closed. Reply to open it again.');
  }
  await move(tx, id, status, now);
}
