import { setImmediate } from 'node:timers/promises';
import { LANGUAGES } from '../../core/languages.ts';
import { cellsBeyondHeader, layoutOf, type Remark, remarkOn } from '../../http/imports.ts';
import { batches } from '../../platform/batches.ts';
import { Problem } from '../../platform/problem.ts';
import { atMost, isBlank, oneLine, readIdentifier, Unreadable } from '../../platform/spreadsheets/cells.ts';
import {
  type Columns,
  findColumns,
  knowsHeaders,
  listHeaders,
  type Mapping,
} from '../../platform/spreadsheets/columns.ts';
import { dateReader } from '../../platform/spreadsheets/dates.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import type { Row, Table } from '../../platform/spreadsheets/table.ts';
import { eanDigits } from '../catalog/import/read-cells.ts';
import { FIELDS, HEADERS } from './headers.ts';
import { type Field, type Finding, FLASH_RANGES, LONGEST_NUMBER, type PanelLine } from './panel-lines.ts';

type Readers = { [Name in Field]: (cell: string) => PanelLine[Name] | Unreadable };

const MISSING = new Unreadable('is empty', 'missing');
const GAP = new Unreadable('is empty, unlike the row above. Merged or left-out cells are not filled in', 'gap');

function readNumber(cell: string): string | Unreadable {
  const number = readIdentifier(cell);
  return number instanceof Unreadable ? number : atMost(LONGEST_NUMBER, number);
}

const measurement =
  ({ least, most }: { least: number; most: number }) =>
  (cell: string): number | Unreadable => {
    const [, amount] = /^(\d+(?:[.,]\d+)?(?:E[+-]?\d+)?) ?(?:Wp?|V|A)?$/i.exec(cell.normalize('NFKC')) ?? [];
    const value = Number(amount?.replace(',', '.'));
    if (value >= least && value <= most) return value;
    return new Unreadable(`is not a number from ${least} to ${most}`, 'invalid_measurement');
  };

function readersFor({ rows, epoch1904 }: Table, columns: Columns<Field>): Readers {
  const dates = new Set(rows.map(({ cells }) => cells[columns.deliveredOn ?? -1] ?? ''));
  const readDate = dateReader([...dates], { epoch1904, languages: LANGUAGES });
  const days = new Map<string, ReturnType<typeof readDate>>();
  return {
    serialNumber: readNumber,
    ean: (cell) => (readNumber(cell) instanceof Unreadable ? readNumber(cell) : eanDigits(cell)),
    model: oneLine,
    orderNumber: readNumber,
    deliveryNumber: readNumber,
    palletNumber: readNumber,
    deliveredOn: (cell) => days.get(cell) ?? days.set(cell, readDate(cell)).get(cell),
    pmax: measurement(FLASH_RANGES.pmax),
    vpm: measurement(FLASH_RANGES.vpm),
    ipm: measurement(FLASH_RANGES.ipm),
    distributor: oneLine,
  };
}

function readRow({ number: row, cells }: Row, columns: Columns<Field>, readers: Readers): [PanelLine, Finding[]] {
  const line: PanelLine = { row, serialNumber: '' };
  const faults: Finding[] = [];
  for (const field of FIELDS) {
    const cell = cells[columns[field] ?? -1] ?? '';
    if (isBlank(cell) && field !== 'serialNumber') continue;
    const value = isBlank(cell) ? MISSING : readers[field](cell);
    if (value instanceof Unreadable) faults.push({ row, field, value: cell, why: value });
    else Object.assign(line, { [field]: value });
  }
  return [line, faults];
}

/** Packing lists often name a pallet only in its first row. */
const gapsIn = (line: PanelLine, above: PanelLine | undefined): Finding[] =>
  (['orderNumber', 'deliveryNumber', 'palletNumber'] as const)
    .filter((field) => above?.[field] && !line[field])
    .map((field) => ({ row: line.row, field, value: '', why: GAP }));

export interface DeliveryFile {
  lines: PanelLine[];
  rejected: Remark[];
  warnings: Remark[];
  layout: ReturnType<typeof layoutOf>;
  /** Words a finding with the file's own header. */
  explain(finding: Finding): Remark;
}

export async function readDeliveryFile(bytes: Buffer, mapping: Mapping<Field>): Promise<DeliveryFile> {
  const table = await readTable(bytes, knowsHeaders(HEADERS, mapping));
  const columns = findColumns(table, HEADERS, mapping);
  if (columns.serialNumber === undefined) {
    const detail = `The file needs a column "Serial number". It has: ${listHeaders(table.header.cells)}.`;
    throw new Problem(422, 'no_serial_column', detail);
  }

  const explain = ({ row, field, value, why }: Finding): Remark =>
    remarkOn(row, table.header.cells[columns[field] ?? -1] ?? HEADERS[field][0] ?? field, value, why);
  const file: DeliveryFile = {
    lines: [],
    rejected: [],
    warnings: [],
    layout: layoutOf(table, FIELDS, columns),
    explain,
  };
  const readers = readersFor(table, columns);
  for (const rows of batches(table.rows, 2000)) {
    for (const row of rows) {
      const [line, findings] = readRow(row, columns, readers);
      const faults = [...cellsBeyondHeader(table, row), ...findings.map(explain)];
      file.rejected.push(...faults);
      if (faults.length > 0) continue;
      file.warnings.push(...gapsIn(line, file.lines.at(-1)).map(explain));
      file.lines.push(line);
    }
    await setImmediate();
  }
  return file;
}
