import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { actorBrand } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { randomToken } from '../accounts/tokens.ts';
import { checkAudience } from '../audiences/audience.ts';
import { ALL_PARTNERS, audienceColumns, audienceOf } from '../audiences/stored-audience.ts';
import { describeShop, shopsInReach } from './find-shops.ts';
import type { NewShop, Shop, ShopPatch, ShopWithSecret } from './schemas.ts';
import type { ShopRow } from './tables.ts';

const MOST_SHOPS = 50;

const log = (tx: Tx, actor: Actor, shop: ShopRow, change: Pick<Change, 'action' | 'fields'>, now: Date) =>
  logChanges(tx, actor, [{ entity: 'SHOP', entityId: shop.id, brandId: shop.brandId, ...change }], now);

async function lockShop(tx: Tx, actor: Actor, id: number): Promise<ShopRow> {
  const shop = await shopsInReach(tx, actor).where('id', '=', id).forUpdate().executeTakeFirst();
  if (!shop) throw notFound('shop');
  return shop;
}

export async function addShop(tx: Tx, actor: Actor, form: NewShop, now: Date): Promise<ShopWithSecret> {
  const { code, name, url, picture, descriptions = {}, active = true } = form;
  const { id: brandId } = await actorBrand(tx, actor, form.brand);
  const others = await tx.selectFrom('shops').select('id').where('brandId', '=', brandId).execute();
  if (others.length >= MOST_SHOPS) throw new Problem(422, 'too_many_shops', `A brand has at most ${MOST_SHOPS} shops.`);
  const audience = { ...ALL_PARTNERS, ...form.audience };
  await checkAudience(tx, brandId, audience);

  const fields = { brandId, code, name, url, picture, active, descriptions: JSON.stringify(descriptions) };
  const shop = await tx
    .insertInto('shops')
    .values({ ...fields, ...audienceColumns(audience), secret: randomToken() })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!shop) {
    const detail = `Another shop has the code "${code}".`;
    throw new Problem(409, 'code_taken', detail, [{ pointer: '/code', code: 'code_taken', detail }]);
  }
  await log(tx, actor, shop, { action: 'CREATED' }, now);
  return { ...(await describeShop(tx, actor, shop)), secret: shop.secret };
}

export async function changeShop(tx: Tx, actor: Actor, id: number, patch: ShopPatch, now: Date): Promise<Shop> {
  const shop = await lockShop(tx, actor, id);
  const before = { ...shop, audience: audienceOf(shop) };
  const audience = { ...before.audience, ...patch.audience };
  await checkAudience(tx, shop.brandId, audience, before.audience);
  const { name, url, picture, active, descriptions = shop.descriptions } = patch;
  const changed = await tx
    .updateTable('shops')
    .set({ name, url, picture, active, descriptions: JSON.stringify(descriptions), ...audienceColumns(audience) })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await log(tx, actor, shop, { action: 'UPDATED', fields: changedFields(before, { ...patch, audience }) }, now);
  return describeShop(tx, actor, changed);
}

export async function replaceSecret(tx: Tx, actor: Actor, id: number, now: Date): Promise<ShopWithSecret> {
  const shop = await lockShop(tx, actor, id);
  const secret = randomToken();
  await tx.updateTable('shops').set({ secret }).where('id', '=', id).execute();
  await log(tx, actor, shop, { action: 'UPDATED', fields: ['secret'] }, now);
  return { ...(await describeShop(tx, actor, shop)), secret };
}

export async function deleteShop(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const shop = await lockShop(tx, actor, id);
  await tx.deleteFrom('shops').where('id', '=', id).execute();
  await log(tx, actor, shop, { action: 'DELETED' }, now);
}
