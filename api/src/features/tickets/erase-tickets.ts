import type { Actor } from '../../core/actor.ts';
import type { Tx } from '../../platform/database/db.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { detach } from '../attachments/attachments.ts';
import { lockSupportTicket } from './find-tickets.ts';
import { aboutSupportTicket } from './tables.ts';

async function erase(tx: Tx, column: 'id' | 'authorId', value: number): Promise<void> {
  for (const { id } of await tx.deleteFrom('supportTickets').where(column, '=', value).returning('id').execute()) {
    await detach(tx, aboutSupportTicket(id));
    await forgetMail(tx, aboutSupportTicket(id));
  }
}

export async function deleteSupportTicket(tx: Tx, actor: Actor, id: number): Promise<void> {
  await lockSupportTicket(tx, actor, id);
  await erase(tx, 'id', id);
}

/** Deletes the tickets that a user opened, with their replies, their files and all mail about them. */
export const eraseSupportTicketsOf = (tx: Tx, userId: number): Promise<void> => erase(tx, 'authorId', userId);
