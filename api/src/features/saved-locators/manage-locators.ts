import { randomBytes } from 'node:crypto';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { actorBrand } from '../../core/scope.ts';
import { checkSlug, rememberSlug } from '../../core/slugs.ts';
import { HOUR_MS, later } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { nextRevision } from '../listings/refresh-listings.ts';
import { checkedSelection } from './check-selection.ts';
import { PREVIEW_PREFIX } from './find-group.ts';
import { lockLocator } from './find-locators.ts';
import type { Draft, LocatorPatch, LocatorPreview, NewLocator } from './schemas.ts';

const MOST_PER_PARTNER = 100;
const PREVIEW_MS = 12 * HOUR_MS;

interface Subject {
  id: number;
  brandId: number;
  partnerId: number | null;
}

async function announce(
  tx: Tx,
  actor: Actor,
  { id, brandId, partnerId }: Subject,
  change: Pick<Change, 'action' | 'fields'>,
  now: Date,
): Promise<void> {
  await logChanges(tx, actor, [{ entity: 'LOCATOR', entityId: id, brandId, partnerId, ...change }], now);
  await nextRevision(tx);
}

async function checkRoomFor(tx: Tx, partnerId: number): Promise<void> {
  const own = await tx.selectFrom('locators').select('id').where('partnerId', '=', partnerId).execute();
  if (own.length < MOST_PER_PARTNER) return;
  throw new Problem(422, 'too_many_locators', `A partner can have ${MOST_PER_PARTNER} locators.`);
}

/** Returns its id. */
export async function createLocator(tx: Tx, actor: Actor, form: NewLocator, now: Date): Promise<number> {
  const { name, slug, brand, ...wishes } = form;
  const brandId = (await actorBrand(tx, actor, brand)).id;
  const { partnerId, choices } = await checkedSelection(tx, actor, brandId, wishes);
  await checkSlug(tx, slug);
  if (partnerId !== null) await checkRoomFor(tx, partnerId);

  const { id } = await tx
    .insertInto('locators')
    .values({ brandId, partnerId, slug, name, choices: JSON.stringify(choices), updatedAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await rememberSlug(tx, slug, { locatorId: id });
  await announce(tx, actor, { id, brandId, partnerId }, { action: 'CREATED' }, now);
  return id;
}

export async function changeLocator(tx: Tx, actor: Actor, id: number, patch: LocatorPatch, now: Date): Promise<void> {
  const before = await lockLocator(tx, actor, id);
  const { name = before.name, slug = before.slug, ...wishes } = patch;
  const { partnerId, choices } = await checkedSelection(tx, actor, before.brandId, wishes, before);
  const fields = changedFields({ ...before, ...before.choices, partnerID: before.partnerId }, patch);
  if (fields.length === 0) return;

  await checkSlug(tx, slug, { locatorId: id });
  await rememberSlug(tx, slug, { locatorId: id });
  await tx
    .updateTable('locators')
    .set({ partnerId, slug, name, choices: JSON.stringify(choices), updatedAt: now })
    .where('id', '=', id)
    .execute();
  await announce(tx, actor, { ...before, partnerId }, { action: 'UPDATED', fields }, now);
}

export async function deleteLocator(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const locator = await lockLocator(tx, actor, id);
  await tx.deleteFrom('locators').where('id', '=', id).execute();
  await announce(tx, actor, locator, { action: 'DELETED' }, now);
}

/** Keeps a draft for a while under a name that nobody can guess, so that the real widget can show it. */
export async function previewLocator(tx: Tx, actor: Actor, draft: Draft, now: Date): Promise<LocatorPreview> {
  const { brand, ...wishes } = draft;
  const brandId = (await actorBrand(tx, actor, brand)).id;
  const { partnerId, choices } = await checkedSelection(tx, actor, brandId, wishes);
  const token = `${PREVIEW_PREFIX}${randomBytes(16).toString('hex')}`;
  const expiresAt = later(now, PREVIEW_MS);

  await tx.deleteFrom('locatorPreviews').where('expiresAt', '<=', now).execute();
  await tx
    .insertInto('locatorPreviews')
    .values({ token, brandId, partnerId, choices: JSON.stringify(choices), expiresAt })
    .execute();
  return { config: token, expiresAt: expiresAt.toISOString() };
}
