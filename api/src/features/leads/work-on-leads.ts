import type { Insertable } from 'kysely';
import type { Config } from '../../config.ts';
import { type Actor, forbidden } from '../../core/actor.ts';
import { getBrand } from '../../core/brands.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { invalidInput, notFound, Problem } from '../../platform/problem.ts';
import { findUser } from '../users/get-user.ts';
import type { User } from '../users/tables.ts';
import { answeringUsers } from './answering-users.ts';
import { readLead } from './find-leads.ts';
import { mailAboutLead, mailReply } from './inbox-mail.ts';
import type { Lead, LeadDetails, LeadPatch } from './inbox-schemas.ts';
import { markLeadsChanged } from './mark-changed.ts';

const MOST_MESSAGES = 200;

export async function lockLead(tx: Tx, actor: Actor, id: number): Promise<LeadDetails> {
  await tx.selectFrom('leads').select('id').where('id', '=', id).forUpdate().execute();
  return readLead(tx, actor, id);
}

async function logAndRead(tx: Tx, actor: Actor, lead: Lead, fields: string[], now: Date): Promise<LeadDetails> {
  const about = { entityId: lead.id, partnerId: lead.partner.id, brandId: (await getBrand(tx, lead.brand)).id };
  await logChanges(tx, actor, [{ entity: 'LEAD', action: 'UPDATED', fields, ...about }], now);
  if (fields.length > 0) await markLeadsChanged(tx, [lead.id], now);
  return readLead(tx, actor, lead.id);
}

async function respond(tx: Tx, lead: Lead, status: Lead['status'], now: Date): Promise<void> {
  const respondedAt = lead.respondedAt ? undefined : now;
  await tx.updateTable('leads').set({ status, respondedAt }).where('id', '=', lead.id).execute();
}

async function assigneeFor(tx: Tx, lead: Lead, userId: number): Promise<User> {
  const user = (await answeringUsers(tx, lead.partner.id)).find(({ id }) => id === userId);
  if (user) return user;
  const detail = "Must be a user of the store's company who may answer leads";
  throw invalidInput([{ pointer: '/assigneeID', code: 'invalid_assignee', detail }]);
}

export async function changeLead(
  tx: Tx,
  config: Config,
  actor: Actor,
  id: number,
  patch: LeadPatch,
  now: Date,
): Promise<LeadDetails> {
  const lead = await lockLead(tx, actor, id);
  const fields = changedFields({ status: lead.status, assigneeID: lead.assignee?.id ?? null }, patch);
  if (patch.status && fields.includes('status')) await respond(tx, lead, patch.status, now);
  if (patch.assigneeID !== undefined) {
    const assignee = patch.assigneeID === null ? undefined : await assigneeFor(tx, lead, patch.assigneeID);
    await tx.updateTable('leads').set({ assigneeId: patch.assigneeID }).where('id', '=', id).execute();
    if (assignee && assignee.id !== actor.userId && fields.includes('assigneeID')) {
      await mailAboutLead(tx, config, assignee, { kind: 'assigned', lead }, now);
    }
  }
  return logAndRead(tx, actor, lead, fields, now);
}

async function addMessage(
  tx: Tx,
  lead: LeadDetails,
  message: Omit<Insertable<Tables['leadMessages']>, 'leadId'>,
): Promise<void> {
  if (lead.messages.length >= MOST_MESSAGES) {
    throw new Problem(422, 'too_many_messages', `A lead holds at most ${MOST_MESSAGES} notes and replies.`);
  }
  await tx
    .insertInto('leadMessages')
    .values({ ...message, leadId: lead.id })
    .execute();
}

export async function addNote(tx: Tx, actor: Actor, id: number, text: string, now: Date): Promise<LeadDetails> {
  const lead = await lockLead(tx, actor, id);
  await addMessage(tx, lead, { kind: 'NOTE', text, authorId: actor.userId, createdAt: now });
  return logAndRead(tx, actor, lead, ['messages'], now);
}

export async function deleteNote(tx: Tx, actor: Actor, id: number, noteId: number, now: Date): Promise<void> {
  const lead = await lockLead(tx, actor, id);
  const note = lead.messages.find((message) => message.id === noteId && message.kind === 'NOTE');
  if (!note) throw notFound('note');
  if (note.author && note.author.id !== actor.userId) throw forbidden('Only its author may delete a note.');
  await tx.deleteFrom('leadMessages').where('id', '=', noteId).execute();
  await logAndRead(tx, actor, lead, ['messages'], now);
}

/** Mails the visitor. A new lead is contacted from then on. */
export async function replyToLead(
  tx: Tx,
  config: Config,
  actor: Actor,
  id: number,
  text: string,
  now: Date,
): Promise<LeadDetails> {
  const lead = await lockLead(tx, actor, id);
  if (!lead.email) throw new Problem(409, 'lead_erased', 'The visitor was erased, so there is nobody to write to.');
  await addMessage(tx, lead, { kind: 'REPLY', text, authorId: actor.userId, createdAt: now });
  await mailReply(tx, config, lead, { writer: await findUser(tx, actor.userId), reply: text }, now);
  const isNew = lead.status === 'NEW';
  await respond(tx, lead, isNew ? 'CONTACTED' : lead.status, now);
  return logAndRead(tx, actor, lead, isNew ? ['messages', 'status'] : ['messages'], now);
}
