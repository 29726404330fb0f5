import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { getSupportTicket, lockSupportTicket } from './find-tickets.ts';
import type { NewSupportTicket } from './schemas.ts';
import type { SupportStatus } from './tables.ts';
import { mailTicketNews } from './ticket-mail.ts';

const MOST_REPLIES = 200;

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

export async function beforeFileChange(tx: Tx, actor: Actor, id: number, change: string, now: Date): Promise<void> {
  const { status } = await lockSupportTicket(tx, actor, id);
  if (status === 'CLOSED' && change === 'ADD') {
    throw new Problem(409, 'ticket_closed', 'This ticket is closed. Reply to open it again.');
  }
  await move(tx, id, status, now);
}
