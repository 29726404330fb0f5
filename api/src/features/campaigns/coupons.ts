import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { lockCampaigns } from './campaigns.ts';
import { readCampaign } from './find-campaigns.ts';

/** Without the characters that people mistake for one another. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

const randomGroup = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export const generateCodes = (count: number, prefix = ''): string[] =>
  Array.from({ length: count }, () => [prefix, randomGroup(), randomGroup(), randomGroup()].filter(Boolean).join('-'));

async function beforeChange(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const { brandId } = await readCampaign(tx, actor, id, now);
  await lockCampaigns(tx, [id]);
  await logChanges(
    tx,
    actor,
    [{ entity: 'CAMPAIGN', entityId: id, action: 'UPDATED', fields: ['coupons'], brandId }],
    now,
  );
}

/** Returns how many of the codes were new to the campaign. */
export async function addCoupons(tx: Tx, actor: Actor, id: number, codes: string[], now: Date): Promise<number> {
  await beforeChange(tx, actor, id, now);
  const { rows } = await sql`
    insert into coupons (campaign_id, code) select ${id}::int, unnest(${codes}::text[])
    on conflict do nothing returning 1`.execute(tx);
  return rows.length;
}

export async function deleteFreeCoupons(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  await beforeChange(tx, actor, id, now);
  await tx.deleteFrom('coupons').where('campaignId', '=', id).where('saleId', 'is', null).execute();
}
