import type { Tx } from '../../../platform/database/db.ts';
import { Problem } from '../../../platform/problem.ts';
import { findColumns, knowsHeaders, listHeaders, unusedColumns } from '../../../platform/spreadsheets/columns.ts';
import { readTable } from '../../../platform/spreadsheets/read-table.ts';
import { fileTooLarge, type Table } from '../../../platform/spreadsheets/table.ts';
import type { Author } from '../add-funds.ts';
import { bookGrant, planGrant, reportOn } from './book-grants.ts';
import { activePartners } from './grant-to-group.ts';
import { HEADERS, rowReader } from './read-rows.ts';
import type { ImportQuery, ImportReport } from './schemas.ts';

const MOST_ROWS = 20_000;

export async function readGrantFile(file: Buffer): Promise<Table> {
  const table = await readTable(file, knowsHeaders(HEADERS, {}));
  if (table.rows.length > MOST_ROWS) throw fileTooLarge(MOST_ROWS, 'rows');
  const { partnerID, erpnumber, partnerName, amount } = findColumns(table, HEADERS, {});
  if ((partnerID ?? erpnumber ?? partnerName) !== undefined && amount !== undefined) return table;
  const detail = `The file needs the columns "Amount" and "ERP number" or "Partner". It has: ${listHeaders(table.header.cells)}.`;
  throw new Problem(422, 'no_budget_columns', detail);
}

/** Partners that are not in the file keep what they have had under the grant's name. */
export async function importGrants(
  tx: Tx,
  author: Author,
  { brandId, table, name, currency, dryRun }: ImportQuery & { brandId: number; table: Table },
  now: Date,
): Promise<ImportReport> {
  const columns = findColumns(table, HEADERS, {});
  const { readRows, remark } = rowReader(table, columns);
  const { shares, rejected } = readRows(
    await activePartners(tx, brandId).select('partnerNumber as erpnumber').execute(),
    currency,
  );
  const grant = { brandId, cause: 'GRANT' as const, name, shares };
  const steps = dryRun ? await planGrant(tx, grant) : await bookGrant(tx, author, grant, now);
  const overdrawing = steps
    .filter(({ overdraws }) => overdraws)
    .map(({ row }) => remark(row, 'already_used', 'amount'));
  return {
    ...reportOn(steps),
    rejected: [...rejected, ...overdrawing].sort((a, b) => a.row - b.row),
    unusedColumns: unusedColumns(table, columns),
    skippedSheets: table.skippedSheets,
  };
}
