import { randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';
import { publicUrl } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { brandById } from '../../core/brands.ts';
import { actorBrand } from '../../core/scope.ts';
import { later, MINUTE_MS } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { getUser } from '../users/get-user.ts';
import { shopsInReach } from './find-shops.ts';
import type { ShopToken } from './schemas.ts';
import type { ShopRow } from './tables.ts';

const VALID_MS = 2 * MINUTE_MS;

type Wanted = { id: number } | { brand: string; code: string };

async function getShop(db: Db, actor: Actor, wanted: Wanted): Promise<ShopRow> {
  const shops = shopsInReach(db, actor);
  const key = 'id' in wanted ? wanted : { brandId: (await actorBrand(db, actor, wanted.brand)).id, code: wanted.code };
  const shop = await shops.where((row) => row.and(key)).executeTakeFirst();
  if (!shop) throw notFound('shop');
  return shop;
}

/** Named as in OpenID Connect, where that has a name. */
async function claimsOf(db: Db, { userId, partnerId }: Actor, brandId: number, language: string | undefined) {
  const user = await getUser(db, userId);
  const brand = await brandById(db, brandId);
  const partner = await db
    .selectFrom('partners')
    .innerJoin('partnerBrands', 'partnerId', 'partners.id')
    .select(['partners.id', 'name', 'country', 'tier', 'partnerNumber'])
    .where((row) => row.and({ partnerId: partnerId ?? 0, brandId }))
    .executeTakeFirst();
  return {
    email: user.email,
    given_name: user.firstname,
    family_name: user.lastname,
    locale: language ?? user.language,
    brand: brand.slug,
    partner: partner ?? null,
  };
}

/** Tells a shop who is coming. */
export async function issueShopToken(
  { config, db, clock }: Platform,
  actor: Actor,
  wanted: Wanted,
  language?: string,
): Promise<ShopToken> {
  const shop = await getShop(db, actor, wanted);
  const now = clock();
  const expiresAt = later(now, VALID_MS);
  const token = await new SignJWT(await claimsOf(db, actor, shop.brandId, language))
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setIssuer(publicUrl(config))
    .setAudience(shop.code)
    .setSubject(String(actor.userId))
    .setJti(randomUUID())
    .setIssuedAt(now)
    .setExpirationTime(expiresAt)
    .sign(Buffer.from(shop.secret));
  const url = new URL(shop.url);
  url.searchParams.set('token', token);
  return { token, url: url.href, expiresAt: expiresAt.toISOString() };
}
