import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { nextRevision } from '../listings/refresh-listings.ts';
import { loadClassTree } from './class-tree.ts';
import { productInReach } from './list-products.ts';
import type { ProductForm, ProductPatch } from './product-schemas.ts';
import { createProduct, lockCatalog } from './write-catalog.ts';

/** The tables whose rows keep a product from being deleted. */
const USES = {
  assortments: 'stores sell it',
  demo_devices: 'showrooms have it',
  campaign_products: 'a campaign has it',
  leads: 'leads ask for it',
  product_ratings: 'it has ratings',
  delivered_panels: 'deliveries have it',
  project_panels: 'projects have it',
  goods_deliveries: 'partners were supplied with it',
  sale_items: 'sales have it',
};

const taken = (pointer: string, code: string, detail: string): Problem =>
  new Problem(409, code, detail, [{ pointer, code, detail }]);

function explainConflict(error: unknown): never {
  if (violates(error, 'products_ean')) throw taken('/ean', 'ean_in_use', 'Another product has this EAN.');
  if (!violates(error, 'products_article_number')) throw error;
  throw taken('/articleNumber', 'article_number_in_use', 'Another product has this article number.');
}

async function checkClass(tx: Tx, brandId: number, classId: number | null | undefined): Promise<void> {
  if (!classId || (await loadClassTree(tx, brandId)).get(classId)) return;
  throw invalidInput([{ pointer: '/classOfGoodsID', code: 'unknown_class', detail: 'There is no such class' }]);
}

export async function recordCatalogChange(tx: Tx, actor: Actor, change: Change, now: Date): Promise<void> {
  await logChanges(tx, actor, [change], now);
  await nextRevision(tx);
}

export async function addProduct(tx: Tx, actor: Actor, brandId: number, form: ProductForm, now: Date): Promise<number> {
  const { classOfGoodsID: classId, ...fields } = form;
  await lockCatalog(tx, brandId);
  await checkClass(tx, brandId, classId);
  const id = await createProduct(tx, brandId, { ...fields, classId }).catch(explainConflict);
  await recordCatalogChange(tx, actor, { entity: 'PRODUCT', entityId: id, action: 'CREATED', brandId }, now);
  return id;
}

export async function changeProduct(tx: Tx, actor: Actor, id: number, patch: ProductPatch, now: Date): Promise<void> {
  const { brandId } = await productInReach(tx, actor, id);
  await lockCatalog(tx, brandId);
  const product = await productInReach(tx, actor, id);
  const fields = changedFields({ ...product, classOfGoodsID: product.classId }, patch);
  if (fields.length === 0) return;

  const { classOfGoodsID: classId, ...changes } = patch;
  await checkClass(tx, brandId, classId);
  await tx
    .updateTable('products')
    .set({ ...changes, classId, searchText: fold(patch.name ?? product.name) })
    .where('id', '=', id)
    .execute()
    .catch(explainConflict);
  await recordCatalogChange(tx, actor, { entity: 'PRODUCT', entityId: id, action: 'UPDATED', fields, brandId }, now);
}

export async function deleteProduct(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const { brandId } = await productInReach(tx, actor, id);
  await lockCatalog(tx, brandId);
  await tx.selectFrom('products').select('id').where('id', '=', id).forUpdate().execute();
  for (const [table, use] of Object.entries(USES)) {
    const { rows } = await sql`select 1 from ${sql.table(table)} where product_id = ${id} limit 1`.execute(tx);
    if (rows.length > 0)
      throw new Problem(409, 'product_in_use', `This product stays, since ${use}. Archive it instead.`);
  }
  await tx.deleteFrom('products').where('id', '=', id).execute();
  await recordCatalogChange(tx, actor, { entity: 'PRODUCT', entityId: id, action: 'DELETED', brandId }, now);
}
