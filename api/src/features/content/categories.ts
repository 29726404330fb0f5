import { sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { nameIn } from '../../core/languages.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { liveFor } from './find-articles.ts';
import type { CategoriesQuery, Category, CategoryPatch, NewCategory } from './schemas.ts';

const MOST_CATEGORIES = 200;

const categoriesFor = (db: Db, actor: Actor, now: Date) =>
  db
    .selectFrom('articleCategories as category')
    .select(['id', 'kind', 'names', 'position'])
    .select(
      sql<number>`(select count(*) from articles where category_id = category.id and ${liveFor(actor, now)})`.as(
        'articleCount',
      ),
    );

/** Readers get only those that have something for them. */
export async function findCategories(db: Db, actor: Actor, query: CategoriesQuery, now: Date): Promise<Category[]> {
  const { id: brandId } = await actorBrand(db, actor, query.brand);
  const ofBrand = categoriesFor(db, actor, now).where('brandId', '=', brandId).orderBy('position').orderBy('id');
  return (await (query.kind ? ofBrand.where('kind', '=', query.kind) : ofBrand).execute())
    .filter(({ articleCount }) => articleCount > 0 || can(actor, 'content.write'))
    .map((row) => ({ ...row, name: nameIn(row.names, query.language) }));
}

async function readCategory(db: Db, actor: Actor, id: number, now: Date): Promise<Category> {
  const row = await categoriesFor(db, actor, now).where('id', '=', id).executeTakeFirstOrThrow();
  return { ...row, name: nameIn(row.names, 'en') };
}

const log = (tx: Tx, actor: Actor, brandId: number, now: Date): Promise<void> =>
  logChanges(tx, actor, [{ entity: 'ARTICLE', action: 'UPDATED', fields: ['categories'], brandId }], now);

export async function addCategory(tx: Tx, actor: Actor, form: NewCategory, now: Date): Promise<Category> {
  const { id: brandId } = await actorBrand(tx, actor, form.brand);
  const others = await tx.selectFrom('articleCategories').select('id').where('brandId', '=', brandId).execute();
  if (others.length >= MOST_CATEGORIES) {
    throw new Problem(422, 'too_many_categories', `A brand has at most ${MOST_CATEGORIES} categories.`);
  }
  const { id } = await tx
    .insertInto('articleCategories')
    .values({ brandId, kind: form.kind, names: JSON.stringify(form.names), position: form.position })
    .returning('id')
    .executeTakeFirstOrThrow();
  await log(tx, actor, brandId, now);
  return readCategory(tx, actor, id, now);
}

async function lockCategory(tx: Tx, actor: Actor, id: number) {
  const own = tx.selectFrom('articleCategories').selectAll().where(brandInReach(actor, 'brandId'));
  const category = await own.where('id', '=', id).forUpdate().executeTakeFirst();
  if (!category) throw notFound('category');
  return category;
}

export async function changeCategory(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: CategoryPatch,
  now: Date,
): Promise<Category> {
  const { brandId, names, position } = { ...(await lockCategory(tx, actor, id)), ...patch };
  const update = tx.updateTable('articleCategories').set({ names: JSON.stringify(names), position });
  await update.where('id', '=', id).execute();
  await log(tx, actor, brandId, now);
  return readCategory(tx, actor, id, now);
}

export async function deleteCategory(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const { brandId } = await lockCategory(tx, actor, id);
  await tx.deleteFrom('articleCategories').where('id', '=', id).execute();
  await log(tx, actor, brandId, now);
}
