import { LANGUAGES } from '../../core/languages.ts';
import { isBlank, readIdentifier, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { type Columns, columnLetters } from '../../platform/spreadsheets/columns.ts';
import { dateReader } from '../../platform/spreadsheets/dates.ts';
import { remarkOnCell } from '../../platform/spreadsheets/remarks.ts';
import type { Row, Table } from '../../platform/spreadsheets/table.ts';
import { type loadFinders, type Named, type NamingField, PARTNER_FIELDS, PRODUCT_FIELDS } from './known-records.ts';
import {
  type Field,
  type ImportReport,
  LONGEST_NUMBER,
  MOST_UNITS,
  REMARKS,
  type Remark,
  type RemarkCode,
} from './schemas.ts';

export type Line = ImportReport['preview'][number];

export const keyOf = (partnerId: number, productId: number, day: string, deliveryNumber: string | null): string =>
  [partnerId, productId, day, deliveryNumber].join(' ');

export const keyOfLine = ({ partner, product, deliveredOn, deliveryNumber }: Line): string =>
  keyOf(partner.id, product.id, deliveredOn, deliveryNumber);

/** Units are whole, so `1.200` is twelve hundred. But `5.000` is also how an ERP system writes five. */
function readQuantity(cell: string): number | RemarkCode {
  const text = cell
    .normalize('NFKC')
    .replace(/[\s'’]/g, '')
    .replace('−', '-')
    .replace(/^(.+)-$/, '-$1');
  if (/^[-+]?\d{1,3}[.,]000$/.test(text)) return 'quantity_ambiguous';
  const [, whole] = /^([-+]?(?:\d+|[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*))(?:[.,]0+)?$/.exec(text) ?? [];
  const quantity = Number(whole?.replace(/[.,]/g, ''));
  return Math.abs(quantity) <= MOST_UNITS ? quantity : 'invalid_quantity';
}

/** Rows of the same partner, product, day and delivery number are positions of one delivery, and are added up. */
export function readDeliveries(
  table: Table,
  columns: Columns<Field>,
  finders: Awaited<ReturnType<typeof loadFinders>>,
) {
  const headers = table.header.cells;
  const cellOf = ({ cells }: Row, field: Field): string => {
    const cell = cells[columns[field] ?? -1] ?? '';
    return isBlank(cell) ? '' : cell;
  };
  const remark = (row: Row, code: RemarkCode, index = -1): Remark =>
    remarkOnCell(row.number, code, headers[index] || columnLetters(index), row.cells[index] ?? '', REMARKS[code]);
  const dates = table.rows.map((row) => cellOf(row, 'deliveredOn'));
  const readDate = dateReader(dates, { epoch1904: table.epoch1904, languages: LANGUAGES });

  function find(row: Row, kind: 'partner' | 'product', fields: readonly NamingField[]): Named | Remark {
    const field = (fields.find((own) => cellOf(row, own)) ?? fields.find((own) => own in columns)) as NamingField;
    const cell = readIdentifier(cellOf(row, field));
    if (cell instanceof Unreadable) return remark(row, 'digits_lost', columns[field]);
    const [found, namesake] = cell ? finders[field](cell) : [];
    return found && !namesake ? found : remark(row, found ? `${kind}_ambiguous` : `unknown_${kind}`, columns[field]);
  }

  function readLine(row: Row): Line | Remark {
    const extra = row.cells.findIndex((cell, index) => cell && index >= headers.length);
    if (extra >= 0) return remark(row, 'extra_cells', extra);
    const partner = find(row, 'partner', PARTNER_FIELDS);
    if ('code' in partner) return partner;
    const product = find(row, 'product', PRODUCT_FIELDS);
    if ('code' in product) return product;
    const quantity = readQuantity(cellOf(row, 'quantity'));
    if (typeof quantity === 'string') return remark(row, quantity, columns.quantity);
    const deliveredOn = readDate(cellOf(row, 'deliveredOn'));
    if (deliveredOn instanceof Unreadable) return remark(row, deliveredOn.code as RemarkCode, columns.deliveredOn);
    const number = readIdentifier(cellOf(row, 'deliveryNumber'));
    if (number instanceof Unreadable) return remark(row, 'digits_lost', columns.deliveryNumber);
    if (number.length > LONGEST_NUMBER) return remark(row, 'too_long', columns.deliveryNumber);
    return { row: row.number, partner, product, quantity, deliveredOn, deliveryNumber: number.toUpperCase() || null };
  }

  const lines = new Map<string, Line>();
  const [rejected, warnings]: [Remark[], Remark[]] = [[], []];
  for (const row of table.rows) {
    const line = readLine(row);
    if ('code' in line) {
      rejected.push(line);
      continue;
    }
    const earlier = lines.get(keyOfLine(line));
    if (!earlier) lines.set(keyOfLine(line), line);
    else if (Math.abs(earlier.quantity + line.quantity) > MOST_UNITS)
      rejected.push(remark(row, 'invalid_quantity', columns.quantity));
    else {
      earlier.quantity += line.quantity;
      warnings.push(remark(row, 'added_up', columns.quantity));
    }
  }
  return { lines: [...lines.values()], rejected, warnings };
}
