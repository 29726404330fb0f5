// For a brand's record that keeps its audience in four columns of its own.

import { type RawBuilder, sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { type Audience, inAudience, NOBODY } from './audience.ts';

export interface AudienceColumns {
  allPartners: boolean;
  partnerIds: number[];
  tiers: string[];
  channelIds: number[];
}

export const ALL_PARTNERS: Audience = { ...NOBODY, allPartners: true };

export const audienceOf = (row: AudienceColumns): Audience => ({
  allPartners: row.allPartners,
  partnerIDs: row.partnerIds,
  tiers: row.tiers,
  channelIDs: row.channelIds,
});

export const audienceColumns = ({ allPartners, partnerIDs, tiers, channelIDs }: Audience): AudienceColumns => ({
  allPartners,
  partnerIds: partnerIDs,
  tiers,
  channelIds: channelIDs,
});

/** True for the rows of the table that are meant for the partner. */
export function meantFor(table: string, partnerId: number | null): RawBuilder<boolean> {
  const column = (name: keyof AudienceColumns | 'brandId'): RawBuilder<unknown> => sql.ref(`${table}.${name}`);
  const isMember = inAudience({
    allPartners: column('allPartners'),
    partnerIDs: column('partnerIds'),
    tiers: column('tiers'),
    channelIDs: column('channelIds'),
  });
  return sql`exists (select from partner_brands as relation
    where relation.partner_id = ${partnerId} and relation.brand_id = ${column('brandId')} and ${isMember})`;
}

/** The partners that an audience lists one by one. */
export const namedPartners = (db: Db, { partnerIds }: AudienceColumns): Promise<{ id: number; name: string }[]> =>
  db.selectFrom('partners').select(['id', 'name']).where('id', '=', anyOf(partnerIds)).orderBy('name').execute();
