import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { id, line } from '../../http/fields.ts';
import type { Db } from '../../platform/database/db.ts';
import { type Fault, invalidInput } from '../../platform/problem.ts';

export const audience = z
  .object({
    allPartners: z.boolean(),
    partnerIDs: z.array(id).max(5000),
    tiers: z.array(line(100)).max(100),
    channelIDs: z.array(id).max(200),
  })
  .describe("A brand's active partners that meet any of these")
  .meta({ id: 'Audience' });
export type Audience = z.infer<typeof audience>;

export const NOBODY: Audience = { allPartners: false, partnerIDs: [], tiers: [], channelIDs: [] };

export const audienceInput = z
  .strictObject(audience.shape)
  .partial()
  .describe("A brand's active partners that meet any of these");

/** True for the rows of `partnerBrands as relation` in the audience, whose parts may be values or columns. */
export const inAudience = (parts: Record<keyof Audience, unknown>): RawBuilder<boolean> => sql`(
  relation.active
  and exists (select from partners as member where member.id = relation.partner_id and member.approval = 'APPROVED')
  and (${parts.allPartners}::boolean
    or relation.partner_id = any(${parts.partnerIDs}::int[])
    or coalesce(relation.tier = any(${parts.tiers}::text[]), false)
    or exists (select from channel_partners
      where partner_id = relation.partner_id and channel_id = any(${parts.channelIDs}::int[]))))`;

/** Refuses what the brand does not have, unless it was part of the audience `before`. */
export async function checkAudience(db: Db, brandId: number, wanted: Audience, before = NOBODY): Promise<void> {
  const known = {
    partnerIDs: db.selectFrom('partnerBrands').select('partnerId as value').where('brandId', '=', brandId),
    tiers: db.selectFrom('terms').select('code as value').where('kind', '=', 'TIER'),
    channelIDs: db.selectFrom('channels').select('id as value').where('brandId', '=', brandId),
  };
  const faults: Fault[] = [];
  for (const part of ['partnerIDs', 'tiers', 'channelIDs'] as const) {
    if (wanted[part].length === 0) continue;
    const allowed = new Set([...(await known[part].execute()).map(({ value }) => value), ...before[part]]);
    const index = wanted[part].findIndex((value) => !allowed.has(value));
    const fault = { code: 'invalid_value', detail: 'The brand has no such record' };
    if (index >= 0) faults.push({ pointer: `/audience/${part}/${index}`, ...fault });
  }
  if (faults.length > 0) throw invalidInput(faults);
}
