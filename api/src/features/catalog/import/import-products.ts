import { sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { PREVIEWED_ROWS } from '../../../http/imports.ts';
import { batches } from '../../../platform/batches.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { Problem } from '../../../platform/problem.ts';
import { findColumns, knowsHeaders, listHeaders, unusedColumns } from '../../../platform/spreadsheets/columns.ts';
import { readTable } from '../../../platform/spreadsheets/read-table.ts';
import { fileTooLarge, type Table } from '../../../platform/spreadsheets/table.ts';
import { fold } from '../../../platform/text.ts';
import { loadClassTree } from '../class-tree.ts';
import { recordCatalogChange } from '../manage-products.ts';
import { createGoodsClass, lockCatalog } from '../write-catalog.ts';
import { ClassPaths } from './class-paths.ts';
import { FIELDS, HEADERS } from './headers.ts';
import { KnownProducts } from './known-products.ts';
import { type Plan, planProducts, type Source, type Step } from './plan-products.ts';
import type { ImportOptions, ImportReport } from './schemas.ts';

const MOST_ROWS = 20_000;

export async function readProductFile(file: Buffer): Promise<Table> {
  const table = await readTable(file, knowsHeaders(HEADERS, {}));
  if (table.rows.length > MOST_ROWS) throw fileTooLarge(MOST_ROWS, 'rows');
  const { name, articleNumber, ean } = findColumns(table, HEADERS, {});
  if ((name ?? articleNumber ?? ean) !== undefined) return table;
  const detail = `The file needs a column "Name", "Article number" or "EAN". It has: ${listHeaders(table.header.cells)}.`;
  throw new Problem(422, 'no_product_column', detail);
}

/** Returns the ids of the new classes by their interim ones. */
async function saveClasses(
  tx: Tx,
  brandId: number,
  classes: ClassPaths,
  language: string,
): Promise<Map<unknown, number>> {
  const ids = new Map<unknown, number>();
  for (const { id, parentId, name } of classes.added) {
    const goodsClass = { names: { [language]: name }, parentId: ids.get(parentId) ?? parentId };
    ids.set(id, await createGoodsClass(tx, brandId, goodsClass));
  }
  return ids;
}

async function saveProducts(tx: Tx, brandId: number, steps: Step[], classIds: Map<unknown, number>): Promise<void> {
  const rows = steps.map(({ product: { row: _row, classId, ...product } }) => ({
    ...product,
    brandId,
    classId: classIds.get(classId) ?? classId,
    searchText: fold(product.name),
  }));
  // In the order of the file, since a row may take the EAN that an earlier one has given up.
  for (const batch of batches(rows)) {
    await tx
      .insertInto('products')
      .values(batch)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({
          name: sql`excluded.name`,
          searchText: sql`excluded.search_text`,
          articleNumber: sql`excluded.article_number`,
          ean: sql`excluded.ean`,
          family: sql`excluded.family`,
          watts: sql`excluded.watts`,
          classId: sql`excluded.class_id`,
          image: sql`excluded.image`,
        }),
      )
      .execute();
  }
}

function reportOf({ table, columns, classes }: Source, { steps, rejected, warnings }: Plan): ImportReport {
  const count = (wanted: Step['action']): number => steps.filter(({ action }) => action === wanted).length;
  return {
    created: count('CREATED'),
    updated: count('UPDATED'),
    unchanged: count('UNCHANGED'),
    rejected,
    warnings,
    newClasses: classes.added.map(({ path }) => path),
    columns: FIELDS.flatMap((field) => {
      const header = table.header.cells[columns[field] ?? -1];
      return header ? { field, header } : [];
    }),
    unusedColumns: unusedColumns(table, columns),
    skippedSheets: table.skippedSheets,
    preview: steps
      .flatMap(({ row, action, values, product }) =>
        action === 'UNCHANGED' ? [] : { row, action, ...values, name: product.name },
      )
      .slice(0, PREVIEWED_ROWS),
  };
}

/** Stores the good rows, all or none. Importing the same file again changes nothing. */
export async function importProducts(
  tx: Tx,
  actor: Actor,
  brandId: number,
  table: Table,
  { dryRun, language }: ImportOptions,
  now: Date,
): Promise<ImportReport> {
  await lockCatalog(tx, brandId);
  const source = {
    table,
    columns: findColumns(table, HEADERS, {}),
    products: new KnownProducts(await tx.selectFrom('products').selectAll().where('brandId', '=', brandId).execute()),
    classes: new ClassPaths(await loadClassTree(tx, brandId)),
  };
  const plan = planProducts(source);
  const changes = plan.steps.filter(({ action }) => action !== 'UNCHANGED');
  if (!dryRun && changes.length > 0) {
    await saveProducts(tx, brandId, changes, await saveClasses(tx, brandId, source.classes, language));
    await recordCatalogChange(tx, actor, { entity: 'PRODUCT', action: 'IMPORTED', brandId }, now);
  }
  return reportOf(source, plan);
}
