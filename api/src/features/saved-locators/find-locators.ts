import { sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { waysToShow } from '../pages/ways-to-show.ts';
import type { LocatorsQuery, SavedLocator } from './schemas.ts';

const SORTS = {
  NAME: sql`lower(locators.name)`,
  SLUG: 'locators.slug',
  UPDATED: 'locators.updatedAt',
  ID: 'locators.id',
};

const locatorsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('locators')
    .innerJoin('brands', 'brands.id', 'locators.brandId')
    .leftJoin('partners', 'partners.id', 'locators.partnerId')
    .selectAll('locators')
    .select(['brands.slug as brand', 'partners.name as partnerName'])
    .select((row) =>
      jsonArrayFrom(
        row
          .selectFrom('products')
          .select(['products.id', 'products.name'])
          .where(sql<boolean>`products.id in (select jsonb_array_elements(choices -> 'productIDs')::int)`)
          .orderBy('products.searchText'),
      ).as('products'),
    )
    .where(brandInReach(actor, 'locators.brandId'))
    .$if(actor.reach === 'COMPANY', (locators) => locators.where('locators.partnerId', '=', actor.partnerId));

type Row = Awaited<ReturnType<ReturnType<typeof locatorsInReach>['execute']>>[number];

const resourceOf = (config: Config, row: Row): SavedLocator => ({
  id: row.id,
  name: row.name,
  slug: row.slug,
  brand: row.brand,
  partnerID: row.partnerId,
  partnerName: row.partnerName,
  ...row.choices,
  products: row.products,
  ...waysToShow(config, row.slug),
  updatedAt: row.updatedAt.toISOString(),
});

async function rowOf(locators: ReturnType<typeof locatorsInReach>, id: number): Promise<Row> {
  const row = await locators.where('locators.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('locator');
  return row;
}

export const lockLocator = (db: Db, actor: Actor, id: number): Promise<Row> =>
  rowOf(locatorsInReach(db, actor).forUpdate('locators'), id);

export const readLocator = async (db: Db, config: Config, actor: Actor, id: number): Promise<SavedLocator> =>
  resourceOf(config, await rowOf(locatorsInReach(db, actor), id));

export async function findLocators(
  db: Db,
  config: Config,
  actor: Actor,
  { q, brand, partnerID, sortOrder }: LocatorsQuery,
): Promise<ListSource<SavedLocator>> {
  let matches = locatorsInReach(db, actor).where(containsWords(q, ['locators.name', 'locators.slug', 'partners.name']));
  if (brand) matches = matches.where('locators.brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (partnerID) matches = matches.where('locators.partnerId', '=', partnerID);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'locators.id' }, (rows) =>
    rows.map((row) => resourceOf(config, row)),
  );
}
