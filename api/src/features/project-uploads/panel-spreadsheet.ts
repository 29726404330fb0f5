import { sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { id, numeric } from '../../http/fields.ts';
import { cellsBeyondHeader, fileQuery, fileReport, layoutOf, mappingOf } from '../../http/imports.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { isBlank, readIdentifier, Unreadable } from '../../platform/spreadsheets/cells.ts';
import {
  type Columns,
  findColumns,
  headerList,
  knowsHeaders,
  listHeaders,
} from '../../platform/spreadsheets/columns.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { fileTooLarge, type Row, type Table } from '../../platform/spreadsheets/table.ts';
import { eanDigits } from '../catalog/import/read-cells.ts';
import { HEADERS as DELIVERY_HEADERS } from '../deliveries/headers.ts';
import { changePanels } from '../projects/change-panels.ts';
import { type PanelRequest, type PanelResult, panelRequest, panelResult } from '../projects/panel-schemas.ts';
import { readCount } from './read-cells.ts';
import { explainer, type Remark, remarkOn } from './remarks.ts';

export const MOST_PANEL_ROWS = 20_000;

/** By the fields of a `PanelRequest`. */
const PANEL_HEADERS = {
  serialnumber: [...DELIVERY_HEADERS.serialNumber, ...headerList('serial numbers, panel serials, Seriennummern, SN')],
  model: [...DELIVERY_HEADERS.model, 'panel type'],
  ean: DELIVERY_HEADERS.ean,
  quantity: headerList(
    'quantity, qty, count, panel count, Anzahl, Menge, aantal, quantité, quantità, cantidad, ilość, 数量',
  ),
  palletnumber: DELIVERY_HEADERS.palletNumber,
  erp_shipping_nr: DELIVERY_HEADERS.deliveryNumber,
  erp_order_nr: DELIVERY_HEADERS.orderNumber,
};
type Field = keyof typeof PANEL_HEADERS;
export const PANEL_FIELDS = Object.keys(PANEL_HEADERS) as Field[];
const NUMBERS = ['serialnumber', 'palletnumber', 'erp_shipping_nr', 'erp_order_nr'] as const;

export const panelFileQuery = fileQuery(PANEL_FIELDS)
  .omit({ brand: true })
  .extend({ productID: numeric(id).optional().describe('The model of rows that name none and that no delivery has') });
type Options = z.infer<typeof panelFileQuery>;

export const panelReport = fileReport
  .omit({ updated: true })
  .extend({
    created: z.int().describe('Rows that add panels'),
    unchanged: z.int().describe('Rows whose panels the project has already'),
    panelCount: z.int().describe('Panels that are added'),
    results: z.array(panelResult).describe('For each readable row; `rowNr` is its number'),
  })
  .meta({ id: 'PanelSpreadsheetReport' });
export type PanelReport = z.infer<typeof panelReport>;

interface PanelFile {
  table: Table;
  columns: Columns<Field>;
}

export async function readPanelFile(bytes: Buffer, { map }: Options): Promise<PanelFile> {
  const mapping = mappingOf(map);
  const table = await readTable(bytes, knowsHeaders(PANEL_HEADERS, mapping));
  if (table.rows.length > MOST_PANEL_ROWS) throw fileTooLarge(MOST_PANEL_ROWS, 'rows');
  const columns = findColumns(table, PANEL_HEADERS, mapping);
  if ([...NUMBERS, 'quantity'].some((field) => field in columns)) return { table, columns };
  const found = listHeaders(table.header.cells);
  throw new Problem(422, 'no_panel_column', `A column needs a header such as "Serial number". The file has: ${found}.`);
}

function about({ table, columns }: PanelFile, { cells }: Row, field: Field, code: string, otherRow?: number): Remark {
  const index = columns[field] ?? -1;
  return remarkOn(code, table.header.cells[index], cells[index], otherRow);
}

function readRow(file: PanelFile, row: Row, productID?: number): PanelRequest | Remark {
  const [shifted] = cellsBeyondHeader(file.table, row);
  if (shifted) return remarkOn(shifted.code, shifted.column, shifted.value);
  const input: Partial<Record<Field, string | number>> = {};
  for (const field of PANEL_FIELDS) {
    const cell = row.cells[file.columns[field] ?? -1] ?? '';
    if (isBlank(cell)) continue;
    const value = field === 'quantity' ? readCount(cell) : readIdentifier(cell);
    if (value instanceof Unreadable) return about(file, row, field, value.code);
    input[field] = field === 'ean' ? eanDigits(cell) : value;
  }
  const fallback = input.model || input.ean ? {} : { productID };
  const { data, error } = panelRequest.safeParse({ ...input, ...fallback, rowNr: row.number });
  if (data) return data;
  const [issue] = error.issues;
  const code = issue?.code === 'custom' ? issue.params?.code : issue?.code;
  return code === 'required'
    ? remarkOn('missing_panels')
    : about(file, row, issue?.path[0] as Field, code ?? 'invalid');
}

/** The cell that a result is about. */
function fieldOf(request: PanelRequest, { outcome }: PanelResult): Field {
  if (outcome === 'UNKNOWN_MODEL') return request.ean ? 'ean' : 'model';
  return NUMBERS.find((field) => request[field]) ?? 'quantity';
}

/** Adds the panels of each readable row to a project. A dry run does the same, and takes it back. */
export async function importPanels(
  tx: Tx,
  actor: Actor,
  projectId: number,
  file: PanelFile,
  { dryRun, productID }: Options,
  now: Date,
): Promise<PanelReport> {
  const explain = explainer('en');
  const rejected: PanelReport['rejected'] = [];
  const warnings: PanelReport['warnings'] = [];
  const listed = ({ number }: Row, remark: Remark) => ({ row: number, ...remark, reason: explain([remark]) });

  const lines: { row: Row; request: PanelRequest }[] = [];
  for (const row of file.table.rows) {
    const request = readRow(file, row, productID);
    if ('code' in request) rejected.push(listed(row, request));
    else lines.push({ row, request });
  }
  await sql`savepoint preview`.execute(tx);
  const add = lines.map(({ request }) => request);
  const { results } = await changePanels(tx, actor, projectId, { add, remove: [] }, now);
  if (dryRun) await sql`rollback to savepoint preview`.execute(tx);

  const counts = { created: 0, unchanged: 0, panelCount: 0 };
  const firstRows = new Map<string | undefined, number>();
  for (const [index, { row, request }] of lines.entries()) {
    const result = results[index] as PanelResult;
    const note = (code: string, otherRow?: number) =>
      listed(row, about(file, row, fieldOf(request, result), code, otherRow));
    const serial = result.serialnumber?.toUpperCase();
    if (serial && firstRows.has(serial)) rejected.push(note('duplicate', firstRows.get(serial)));
    else if (result.outcome === 'ADDED') counts.created++;
    else if (result.outcome === 'REPEATED') counts.unchanged++;
    else rejected.push(note(result.outcome.toLowerCase()));
    if (result.taken > 0) warnings.push(note('serial_taken'));
    else if (result.unverified > 0) warnings.push(note('not_verified'));
    if (!firstRows.has(serial)) firstRows.set(serial, row.number);
    counts.panelCount += result.added;
  }
  rejected.sort((a, b) => a.row - b.row);
  return { ...counts, rejected, warnings, results, ...layoutOf(file.table, PANEL_FIELDS, file.columns) };
}
