import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { actorBrand } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { readChannel } from './find-channels.ts';
import type { Channel, ChannelPatch, NewChannel } from './schemas.ts';

function explainTakenName(error: unknown): never {
  if (!violates(error, 'channels_name')) throw error;
  const taken = { code: 'channel_name_taken', detail: 'The brand has a channel of this name.' };
  throw new Problem(409, taken.code, taken.detail, [{ ...taken, pointer: '/name' }]);
}

const entry = (
  { id, brandId }: { id: number; brandId: number },
  action: Change['action'],
  fields?: string[],
): Change => ({
  entity: 'CHANNEL',
  entityId: id,
  action,
  fields,
  brandId,
});

export async function createChannel(
  tx: Tx,
  actor: Actor,
  { brand, ...fields }: NewChannel,
  now: Date,
): Promise<Channel> {
  const created = await tx
    .insertInto('channels')
    .values({ ...fields, brandId: (await actorBrand(tx, actor, brand)).id })
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch(explainTakenName);
  await logChanges(tx, actor, [entry(created, 'CREATED')], now);
  return readChannel(tx, actor, created.id);
}

export async function changeChannel(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: ChannelPatch,
  now: Date,
): Promise<Channel> {
  const before = await readChannel(tx, actor, id);
  const fields = changedFields(before, patch);
  if (fields.length === 0) return before;
  await tx.updateTable('channels').set(patch).where('id', '=', id).execute().catch(explainTakenName);
  await logChanges(tx, actor, [entry(before, 'UPDATED', fields)], now);
  return readChannel(tx, actor, id);
}

/** Its partners stay as they are. */
export async function deleteChannel(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  await logChanges(tx, actor, [entry(await readChannel(tx, actor, id), 'DELETED')], now);
  await tx.deleteFrom('channels').where('id', '=', id).execute();
}

/** Puts partners of the channel's brand into it, or takes them out: all of them or, if one is unknown, none. */
export async function setMembership(
  tx: Tx,
  actor: Actor,
  id: number,
  { partnerIDs, isMember }: { partnerIDs: number[]; isMember: boolean },
  now: Date,
): Promise<Channel> {
  const channel = await readChannel(tx, actor, id);
  const named = sql<boolean>`partner_id = any(${partnerIDs}::int[])`;
  const partners = await tx
    .selectFrom('partnerBrands')
    .select('partnerId')
    .where('brandId', '=', channel.brandId)
    .where(named)
    .execute();
  if (partners.length < new Set(partnerIDs).size) throw notFound('partner');

  const write = isMember
    ? tx
        .insertInto('channelPartners')
        .values(partners.map(({ partnerId }) => ({ partnerId, channelId: id })))
        .onConflict((conflict) => conflict.doNothing())
        .returning('partnerId')
    : tx.deleteFrom('channelPartners').where('channelId', '=', id).where(named).returning('partnerId');
  const changed = await write.execute();
  await logChanges(tx, actor, [entry(channel, 'UPDATED', changed.length > 0 ? ['partnerIDs'] : [])], now);
  return readChannel(tx, actor, id);
}
