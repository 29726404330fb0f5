import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, partnerInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { endOfDay, startOfDay } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { entityNames } from './entity-names.ts';
import type { ChangeResource, ChangesQuery } from './schemas.ts';

function inReach(actor: Actor, brandId?: number): RawBuilder<boolean> {
  const ofBrand = sql`changes.brand_id = any(${brandId ? [brandId] : actor.brandIds}::int[])`;
  const ofPartner = partnerInReach(actor, 'changes.partnerId', brandId);
  if (actor.reach === 'ALL')
    return sql`(${ofBrand} or changes.brand_id is null and (changes.partner_id is null or ${ofPartner}))`;
  if (actor.reach === 'BRANDS') return sql`(${ofBrand} or changes.brand_id is null and ${ofPartner})`;
  return sql`((${ofBrand} or changes.brand_id is null) and ${ofPartner})`;
}

export async function findChanges(db: Db, actor: Actor, query: ChangesQuery): Promise<ListSource<ChangeResource>> {
  const { q, partnerID, userID, entity, entityID, action, from, to, sortOrder } = query;
  const brandId = query.brand ? (await actorBrand(db, actor, query.brand)).id : undefined;
  let matches = db
    .selectFrom('changes')
    .leftJoin('users', 'users.id', 'changes.userId')
    .leftJoin('partners', 'partners.id', 'changes.partnerId')
    .leftJoin('brands', 'brands.id', 'changes.brandId')
    .selectAll('changes')
    .select(['users.firstname', 'users.lastname', 'users.email', 'partners.name as partnerName', 'brands.slug'])
    .where(inReach(actor, brandId))
    .where(containsWords(q, ['users.firstname', 'users.lastname', 'partners.name', 'changes.fields']));
  if (partnerID) matches = matches.where('changes.partnerId', '=', partnerID);
  if (userID) matches = matches.where('changes.userId', '=', userID);
  if (entity) matches = matches.where('entity', '=', entity);
  if (entityID) matches = matches.where('entityId', '=', entityID);
  if (action) matches = matches.where('action', '=', action);
  if (from) matches = matches.where('changes.createdAt', '>=', startOfDay(from, 'utc'));
  if (to) matches = matches.where('changes.createdAt', '<', endOfDay(to, 'utc'));

  return queryList(matches, { sorts: { DATE: 'changes.id' }, sortOrder, id: 'changes.id' }, async (rows) => {
    const nameOf = await entityNames(db, rows);
    return rows.map((row) => ({
      id: row.id,
      createdAt: row.createdAt.toISOString(),
      author: row.userId
        ? { id: row.userId, name: `${row.firstname} ${row.lastname}`.trim() || (row.email ?? '') }
        : null,
      action: row.action,
      entity: row.entity,
      entityID: row.entityId,
      entityName: nameOf(row),
      fields: row.fields,
      partner: row.partnerId ? { id: row.partnerId, name: row.partnerName ?? '' } : null,
      brand: row.slug,
    }));
  });
}
