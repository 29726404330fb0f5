import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { changedFields } from '../../core/change-log.ts';
import { type Names, nameIn } from '../../core/languages.ts';
import { brandInReach } from '../../core/scope.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { invalidInput, notFound, Problem } from '../../platform/problem.ts';
import { type ClassTree, type GoodsClass, loadClassTree, MOST_CLASSES, MOST_LEVELS } from './class-tree.ts';
import { recordCatalogChange } from './manage-products.ts';
import type { CatalogClass, ClassForm, ClassPatch } from './product-schemas.ts';
import { createGoodsClass, lockCatalog } from './write-catalog.ts';

/** Each class comes after its parent, and its siblings are sorted by name. */
export async function listClasses(db: Db, brandId: number, language: string): Promise<CatalogClass[]> {
  const tree = await loadClassTree(db, brandId);
  const direct = await db
    .selectFrom('products')
    .select(['classId', sql<number>`count(*)`.as('count')])
    .where('brandId', '=', brandId)
    .where('archived', '=', false)
    .groupBy('classId')
    .execute();
  const counts = new Map<number, number>();
  for (const { classId, count } of direct) {
    for (const id of tree.lineage(classId)) counts.set(id, (counts.get(id) ?? 0) + count);
  }

  const { compare } = new Intl.Collator(language, { numeric: true });
  const classes = tree.classes
    .map(({ id, parentId, names, image }) => ({
      id,
      parentID: parentId,
      level: tree.lineage(id).length,
      name: nameIn(names, language),
      path: tree.path(id, language) ?? '',
      names,
      image,
      productCount: counts.get(id) ?? 0,
    }))
    .sort((a, b) => compare(a.name, b.name));
  const below = (id: number | null): CatalogClass[] =>
    classes.filter(({ parentID }) => parentID === id).flatMap((child) => [child, ...below(child.id)]);
  return below(null);
}

export async function readClass(db: Db, brandId: number, id: number, language: string): Promise<CatalogClass> {
  const found = (await listClasses(db, brandId, language)).find((goodsClass) => goodsClass.id === id);
  if (!found) throw notFound('class of goods');
  return found;
}

async function lockClass(tx: Tx, actor: Actor, id: number): Promise<{ tree: ClassTree; goodsClass: GoodsClass }> {
  const classes = tx.selectFrom('goodsClasses').select('brandId').where(brandInReach(actor, 'brandId'));
  const found = await classes.where('id', '=', id).executeTakeFirst();
  if (!found) throw notFound('class of goods');
  await lockCatalog(tx, found.brandId);
  const tree = await loadClassTree(tx, found.brandId);
  const goodsClass = tree.get(id);
  if (!goodsClass) throw notFound('class of goods');
  return { tree, goodsClass };
}

const refusal = (status: number, pointer: string, code: string, detail: string): Problem =>
  new Problem(status, code, detail, [{ pointer, code, detail }]);

/** Whether a class, with all that is below it, may stand under this parent. A new one has no id. */
function checkPlace(
  tree: ClassTree,
  { id, parentId, names }: { id?: number; parentId: number | null; names: Names },
): void {
  if (parentId !== null && !tree.get(parentId)) {
    throw invalidInput([{ pointer: '/parentID', code: 'unknown_class', detail: 'There is no such class' }]);
  }
  const above = tree.lineage(parentId);
  if (id && above.includes(id)) {
    throw refusal(422, '/parentID', 'class_cycle', 'A class cannot be moved into itself or a class below it.');
  }
  const height = id ? Math.max(...tree.branch(id).map((below) => tree.lineage(below).indexOf(id) + 1)) : 1;
  if (above.length + height > MOST_LEVELS) {
    throw refusal(422, '/parentID', 'class_too_deep', `The tree has at most ${MOST_LEVELS} levels.`);
  }
  const siblings = tree.classes.filter((other) => other.parentId === parentId && other.id !== id);
  for (const [language, name] of Object.entries(names)) {
    if (siblings.some((other) => other.names[language]?.toLowerCase() === name.toLowerCase())) {
      throw refusal(409, `/names/${language}`, 'class_name_in_use', 'A class in the same place has this name.');
    }
  }
}

export async function addClass(tx: Tx, actor: Actor, brandId: number, form: ClassForm, now: Date): Promise<number> {
  const { names, image, parentID: parentId = null } = form;
  await lockCatalog(tx, brandId);
  const tree = await loadClassTree(tx, brandId);
  if (tree.classes.length >= MOST_CLASSES) {
    throw new Problem(422, 'too_many_classes', `A brand has at most ${MOST_CLASSES} classes of goods.`);
  }
  checkPlace(tree, { parentId, names });
  const id = await createGoodsClass(tx, brandId, { names, image, parentId });
  await recordCatalogChange(tx, actor, { entity: 'CLASS_OF_GOODS', entityId: id, action: 'CREATED', brandId }, now);
  return id;
}

/** Returns the class's brand. */
export async function changeClass(tx: Tx, actor: Actor, id: number, patch: ClassPatch, now: Date): Promise<number> {
  const { tree, goodsClass } = await lockClass(tx, actor, id);
  const { brandId } = goodsClass;
  const { names = goodsClass.names, parentID: parentId = goodsClass.parentId, image } = patch;
  checkPlace(tree, { id, parentId, names });
  await tx
    .updateTable('goodsClasses')
    .set({ names: JSON.stringify(names), parentId, image })
    .where('id', '=', id)
    .execute();
  const fields = changedFields({ ...goodsClass, parentID: goodsClass.parentId }, patch);
  await recordCatalogChange(
    tx,
    actor,
    { entity: 'CLASS_OF_GOODS', entityId: id, action: 'UPDATED', fields, brandId },
    now,
  );
  return brandId;
}

export async function deleteClass(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const { tree, goodsClass } = await lockClass(tx, actor, id);
  const has = (table: 'products' | 'assortments'): Promise<unknown> =>
    tx.selectFrom(table).select('classId').where('classId', '=', id).limit(1).executeTakeFirst();
  if (tree.branch(id).length > 1 || (await has('products'))) {
    throw new Problem(409, 'class_not_empty', 'Move its classes and products first, archived ones too.');
  }
  if (await has('assortments')) throw new Problem(409, 'class_in_use', 'Stores list this class among what they sell.');
  await tx.deleteFrom('goodsClasses').where('id', '=', id).execute();
  const { brandId } = goodsClass;
  await recordCatalogChange(tx, actor, { entity: 'CLASS_OF_GOODS', entityId: id, action: 'DELETED', brandId }, now);
}
