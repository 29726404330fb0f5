import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { brandInReach } from '../../core/scope.ts';
import { PREVIEWED_ROWS } from '../../http/imports.ts';
import { batches } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { findColumns, knowsHeaders, listHeaders, unusedColumns } from '../../platform/spreadsheets/columns.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { fileTooLarge, type Table } from '../../platform/spreadsheets/table.ts';
import { lockCatalog } from '../catalog/write-catalog.ts';
import { HEADERS } from './headers.ts';
import { loadFinders, PARTNER_FIELDS, PRODUCT_FIELDS } from './known-records.ts';
import { keyOf, keyOfLine, type Line, readDeliveries } from './read-deliveries.ts';
import { type DeliveryLines, FIELDS, type Field, type ImportReport, MOST_ROWS } from './schemas.ts';

const NEEDED: [string, readonly Field[]][] = [
  ['"ERP number" or "Partner"', PARTNER_FIELDS],
  ['"Article number", "EAN" or "Product"', PRODUCT_FIELDS],
  ['"Quantity"', ['quantity']],
  ['"Delivery date"', ['deliveredOn']],
];

export async function readDeliveryFile(file: Buffer): Promise<Table> {
  const table = await readTable(file, knowsHeaders(HEADERS, {}));
  if (table.rows.length > MOST_ROWS) throw fileTooLarge(MOST_ROWS, 'rows');
  const columns = findColumns(table, HEADERS, {});
  const [missing] = NEEDED.find(([, fields]) => !fields.some((field) => field in columns)) ?? [];
  if (!missing) return table;
  throw new Problem(
    422,
    'missing_column',
    `The file needs a column ${missing}. It has: ${listHeaders(table.header.cells)}.`,
  );
}

/** Lets JSON take the same path as a file. */
export const tableOf = ({ deliveries }: DeliveryLines): Table => ({
  header: { number: 0, cells: FIELDS },
  rows: deliveries.map((line, index) => ({ number: index + 1, cells: FIELDS.map((field) => `${line[field] ?? ''}`) })),
  epoch1904: false,
  skippedSheets: [],
});

async function storedQuantities(tx: Tx, brandId: number, lines: Line[]): Promise<Map<string, number>> {
  const days = [...new Set(lines.map(({ deliveredOn }) => deliveredOn))];
  const rows = await tx
    .selectFrom('goodsDeliveries')
    .selectAll()
    .where('brandId', '=', brandId)
    .where('deliveredOn', '=', sql<string>`any(${days}::date[])`)
    .execute();
  return new Map(
    rows.map((row) => [keyOf(row.partnerId, row.productId, row.deliveredOn, row.deliveryNumber), row.quantity]),
  );
}

export async function saveDeliveries(tx: Tx, brandId: number, lines: Omit<Line, 'row'>[]): Promise<void> {
  const rows = lines.map(({ partner, product, deliveredOn, deliveryNumber, quantity }) => ({
    brandId,
    partnerId: partner.id,
    productId: product.id,
    deliveredOn,
    deliveryNumber,
    quantity,
  }));
  for (const batch of batches(rows)) {
    await tx
      .insertInto('goodsDeliveries')
      .values(batch)
      .onConflict((conflict) =>
        conflict.constraint('goods_deliveries_key').doUpdateSet({ quantity: sql`excluded.quantity` }),
      )
      .execute();
  }
}

/** Stores the good rows. A delivery that is known gets the new quantity, so the same file again changes nothing. */
export async function importDeliveries(
  tx: Tx,
  actor: Actor,
  table: Table,
  { brandId, dryRun }: { brandId: number; dryRun: boolean },
  now: Date,
): Promise<ImportReport> {
  await lockCatalog(tx, brandId);
  const columns = findColumns(table, HEADERS, {});
  const { lines, rejected, warnings } = readDeliveries(table, columns, await loadFinders(tx, brandId));
  const stored = await storedQuantities(tx, brandId, lines);
  const changes = lines.filter((line) => stored.get(keyOfLine(line)) !== line.quantity);
  const updated = changes.filter((line) => stored.has(keyOfLine(line))).length;
  if (!dryRun && changes.length > 0) {
    await saveDeliveries(tx, brandId, changes);
    await logChanges(tx, actor, [{ entity: 'DELIVERY', action: 'IMPORTED', brandId }], now);
  }
  return {
    created: changes.length - updated,
    updated,
    unchanged: lines.length - changes.length,
    rejected,
    warnings,
    unusedColumns: unusedColumns(table, columns),
    skippedSheets: table.skippedSheets,
    preview: changes.slice(0, PREVIEWED_ROWS),
  };
}

export async function deleteGoodsDelivery(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const own = tx.deleteFrom('goodsDeliveries').where(brandInReach(actor, 'brandId')).where('id', '=', id);
  const deleted = await own.returning(['brandId', 'partnerId']).executeTakeFirst();
  if (!deleted) throw notFound('delivery');
  await logChanges(tx, actor, [{ entity: 'DELIVERY', action: 'DELETED', ...deleted }], now);
}
