import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { ownedBy, ownerFor, ownerInReach } from '../../core/owners.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { Message, MessagesQuery, Payload, Webhook, WebhooksQuery } from './schemas.ts';
import type { MessageRow, WebhookRow } from './tables.ts';

const SORTS = { NAME: sql`lower(name)`, CREATED: 'id' };

const webhooksInReach = (db: Db, actor: Actor) =>
  db.selectFrom('webhooks').selectAll().where(ownerInReach(actor, 'webhooks'));

export const describeWebhook = (row: WebhookRow): Webhook => ({
  id: row.id,
  name: row.name,
  url: row.url,
  events: row.events,
  active: row.active,
  failingSince: row.failingSince?.toISOString() ?? null,
  previousSecretUntil: row.previousSecretUntil?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
});

export async function getWebhook(db: Db, actor: Actor, id: number): Promise<WebhookRow> {
  const row = await webhooksInReach(db, actor).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('webhook');
  return row;
}

export async function findWebhooks(db: Db, actor: Actor, query: WebhooksQuery): Promise<ListSource<Webhook>> {
  const { brand, q, sortOrder } = query;
  const matches = webhooksInReach(db, actor)
    .where(ownedBy(await ownerFor(db, actor, brand), 'webhooks'))
    .where(containsWords(q, ['name', 'url']));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'id' }, (rows) => rows.map(describeWebhook));
}

export const messagesOf = (db: Db, webhookId: number) =>
  db.selectFrom('webhookMessages').selectAll().where('webhookId', '=', webhookId);

export const payloadOf = ({ type, createdAt, data }: MessageRow): Payload => ({
  type,
  timestamp: createdAt.toISOString(),
  data,
});

export const describeMessage = (row: MessageRow): Message => ({
  id: row.id,
  payload: payloadOf(row),
  status: row.status,
  attempts: row.attempts,
  lastAttemptAt: row.lastAttemptAt?.toISOString() ?? null,
  nextAttemptAt: row.nextAttemptAt?.toISOString() ?? null,
  responseStatus: row.responseStatus,
  failure: row.failure,
  durationMs: row.durationMs,
});

export async function findMessages(
  db: Db,
  actor: Actor,
  id: number,
  query: MessagesQuery,
): Promise<ListSource<Message>> {
  const { q, status, type, sortOrder } = query;
  await getWebhook(db, actor, id);
  let matches = messagesOf(db, id).where(containsWords(q, ['id', 'type', 'data']));
  if (status) matches = matches.where('status', '=', status);
  if (type) matches = matches.where('type', '=', type);
  return queryList(matches, { sorts: {}, sortOrder, id: 'position' }, (rows) => rows.map(describeMessage));
}
