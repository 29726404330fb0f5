import { type Actor, can, forbidden } from '../../core/actor.ts';
import { nameIn } from '../../core/languages.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import type { Db } from '../../platform/database/db.ts';
import { audienceOf, meantFor, namedPartners } from '../audiences/stored-audience.ts';
import type { Shop } from './schemas.ts';
import type { ShopRow } from './tables.ts';

/** Editors reach every shop, so that they can try one before it is offered. */
export function shopsInReach(db: Db, actor: Actor) {
  if (actor.reach === 'SELF') throw forbidden('The shops are for partners.');
  const shops = db.selectFrom('shops').selectAll().where(brandInReach(actor, 'brandId'));
  if (can(actor, 'content.write')) return shops;
  const active = shops.where('active', '=', true);
  return actor.partnerId ? active.where(meantFor('shops', actor.partnerId)) : active;
}

export async function describeShop(db: Db, actor: Actor, row: ShopRow, language = 'en'): Promise<Shop> {
  const { id, code, name, descriptions, picture, url, active } = row;
  const isEditor = can(actor, 'content.write');
  return {
    ...{ id, code, name, descriptions, picture, url, active },
    description: nameIn(descriptions, language),
    audience: isEditor ? audienceOf(row) : null,
    audiencePartners: isEditor ? await namedPartners(db, row) : [],
  };
}

export async function findShops(db: Db, actor: Actor, query: { brand?: string; language: string }): Promise<Shop[]> {
  const shops = shopsInReach(db, actor).orderBy('id');
  const rows = await shops.where('brandId', '=', (await actorBrand(db, actor, query.brand)).id).execute();
  return Promise.all(rows.map((row) => describeShop(db, actor, row, query.language)));
}
