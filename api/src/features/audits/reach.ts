import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { inReachThroughBrand } from '../../core/scope.ts';
import type { Db } from '../../platform/database/db.ts';

export const STORE_NAME = sql<string>`coalesce(stores.name, audits.store_name)`;

/** An audit belongs to whichever partner has its store today. */
export const auditsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('audits')
    .innerJoin('auditCampaigns as campaign', 'campaign.id', 'audits.campaignId')
    .leftJoin('stores', 'stores.id', 'audits.storeId')
    .innerJoin('partners', (join) =>
      join.on('partners.id', '=', sql<number>`coalesce(stores.partner_id, audits.partner_id)`),
    )
    .where(inReachThroughBrand(actor, 'partners.id', 'campaign.brandId'));
