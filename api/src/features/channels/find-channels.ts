import { sql } from 'kysely';
import { type Actor, forbidden } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { Channel, ChannelsQuery } from './schemas.ts';

const SORTS = { NAME: sql`lower(channels.name)`, PARTNERS: 'partnerCount', ID: 'channels.id' };

function channelsInReach(db: Db, actor: Actor) {
  if (!isStaffReach(actor.reach)) throw forbidden("Only a brand's staff see its distribution channels.");
  const assigned = sql`partner_id in (
    select partner_id from partner_brands where brand_id = channels.brand_id and account_manager_id = ${actor.userId})`;
  const partnerCount = sql<number>`(select count(*) from channel_partners
    where channel_id = channels.id and ${actor.reach === 'ASSIGNED' ? assigned : sql`true`})`;
  return db
    .selectFrom('channels')
    .innerJoin('brands', 'brands.id', 'channels.brandId')
    .selectAll('channels')
    .select(['brands.slug as brand', partnerCount.as('partnerCount')])
    .where(brandInReach(actor, 'channels.brandId'));
}

export async function readChannel(db: Db, actor: Actor, id: number): Promise<Channel & { brandId: number }> {
  const channel = await channelsInReach(db, actor).where('channels.id', '=', id).executeTakeFirst();
  if (!channel) throw notFound('distribution channel');
  return channel;
}

export async function findChannels(db: Db, actor: Actor, query: ChannelsQuery): Promise<ListSource<Channel>> {
  const matches = channelsInReach(db, actor)
    .where('channels.brandId', '=', (await actorBrand(db, actor, query.brand)).id)
    .where(containsWords(query.q, ['channels.name', 'channels.description']));
  return queryList(matches, { sorts: SORTS, sortOrder: query.sortOrder, id: SORTS.ID }, (rows) => rows);
}
