import { randomBytes } from 'node:crypto';
import type { Updateable } from 'kysely';
import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { lockOwner, type Owner, ownedBy, ownerFor } from '../../core/owners.ts';
import { EVENT_TYPES } from '../../core/webhooks.ts';
import { DAY_MS, later } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { checkOutsideUrl } from '../../platform/outside-url.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { describeWebhook, getWebhook } from './find-webhooks.ts';
import type { NewWebhook, Webhook, WebhookPatch, WebhookWithSecret } from './schemas.ts';
import type { WebhookRow } from './tables.ts';

type Policy = Pick<Config, 'ALLOW_PRIVATE_URLS'>;

const MOST_WEBHOOKS = 10;

const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

const inOrder = (events: Webhook['events']): Webhook['events'] => EVENT_TYPES.filter((type) => events.includes(type));

/** Points the refusal at its field. */
function checkUrl(policy: Policy, url: string): void {
  try {
    checkOutsideUrl(policy, url);
  } catch (error) {
    const { status, code, message: detail } = error as Problem;
    throw new Problem(status, code, detail, [{ pointer: '/url', code, detail }]);
  }
}

async function checkRoom(tx: Tx, owner: Owner): Promise<void> {
  await lockOwner(tx, owner);
  const existing = await tx.selectFrom('webhooks').select('id').where(ownedBy(owner, 'webhooks')).execute();
  if (existing.length < MOST_WEBHOOKS) return;
  throw new Problem(422, 'too_many_webhooks', `There can be ${MOST_WEBHOOKS} webhooks at a time. Delete one first.`);
}

export const logWebhookChange = (
  tx: Tx,
  actor: Actor | null,
  { id, partnerId, brandId }: WebhookRow,
  change: Pick<Change, 'action' | 'fields'>,
  now: Date,
): Promise<void> => logChanges(tx, actor, [{ ...change, entity: 'WEBHOOK', entityId: id, partnerId, brandId }], now);

async function update(tx: Tx, id: number, changes: Updateable<Tables['webhooks']>): Promise<WebhookRow> {
  const row = await tx.updateTable('webhooks').set(changes).where('id', '=', id).returningAll().executeTakeFirst();
  if (!row) throw notFound('webhook');
  return row;
}

export async function createWebhook(
  tx: Tx,
  policy: Policy,
  actor: Actor,
  { brand, ...form }: NewWebhook & { brand?: string },
  now: Date,
): Promise<WebhookWithSecret> {
  const owner = await ownerFor(tx, actor, brand);
  checkUrl(policy, form.url);
  await checkRoom(tx, owner);
  const row = await tx
    .insertInto('webhooks')
    .values({ ...form, ...owner, events: inOrder(form.events), secret: newSecret(), createdAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await logWebhookChange(tx, actor, row, { action: 'CREATED' }, now);
  return { ...describeWebhook(row), secret: row.secret };
}

export async function changeWebhook(
  tx: Tx,
  policy: Policy,
  actor: Actor,
  id: number,
  patch: WebhookPatch,
  now: Date,
): Promise<Webhook> {
  const before = await getWebhook(tx, actor, id);
  const changes = { ...patch, events: patch.events && inOrder(patch.events) };
  const fields = changedFields(before, changes);
  if (patch.url && fields.includes('url')) checkUrl(policy, patch.url);
  const row = await update(tx, id, { ...changes, restingUntil: null });
  await logWebhookChange(tx, actor, row, { action: 'UPDATED', fields }, now);
  return describeWebhook(row);
}

/** Both secrets sign for a day, so that the receiver can change over without losing a message. */
export async function rotateSecret(tx: Tx, actor: Actor, id: number, now: Date): Promise<WebhookWithSecret> {
  const { secret: previousSecret } = await getWebhook(tx, actor, id);
  const row = await update(tx, id, { secret: newSecret(), previousSecret, previousSecretUntil: later(now, DAY_MS) });
  await logWebhookChange(tx, actor, row, { action: 'UPDATED', fields: ['secret'] }, now);
  return { ...describeWebhook(row), secret: row.secret };
}

export async function deleteWebhook(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const row = await getWebhook(tx, actor, id);
  await tx.deleteFrom('webhooks').where('id', '=', id).execute();
  await logWebhookChange(tx, actor, row, { action: 'DELETED' }, now);
}
