import { changedFields } from '../../../core/change-log.ts';
import { isBlank } from '../../../platform/spreadsheets/cells.ts';
import { type Columns, columnLetters } from '../../../platform/spreadsheets/columns.ts';
import type { Row, Table } from '../../../platform/spreadsheets/table.ts';
import { eanKey } from '../ean.ts';
import type { ClassPaths } from './class-paths.ts';
import { FIELDS, type Field } from './headers.ts';
import type { KnownProduct, KnownProducts } from './known-products.ts';
import { eanDigits, READERS, type Values } from './read-cells.ts';
import { Refused, type Remark, type RemarkCode, remark } from './remarks.ts';

export interface Step {
  row: number;
  action: 'CREATED' | 'UPDATED' | 'UNCHANGED';
  values: Values;
  product: KnownProduct;
}

export interface Plan {
  steps: Step[];
  rejected: Remark[];
  warnings: Remark[];
}

export interface Source {
  table: Table;
  columns: Columns<Field>;
  products: KnownProducts;
  classes: ClassPaths;
}

function remarkOn({ table, columns }: Source, row: Row, field: Field, code: RemarkCode, otherRow?: number): Remark {
  const index = columns[field] ?? -1;
  return remark(row.number, code, table.header.cells[index] ?? field, row.cells[index] ?? '', otherRow);
}

/** An empty cell gives no value, so it changes nothing. */
function readRow(source: Source, row: Row): { values: Values; faults: Remark[]; warnings: Remark[] } {
  const { header } = source.table;
  const values: Values = {};
  const [faults, warnings]: [Remark[], Remark[]] = [[], []];
  const extra = row.cells.findIndex((cell, index) => cell && index >= header.cells.length);
  if (extra >= 0) faults.push(remark(row.number, 'extra_cells', columnLetters(extra), row.cells[extra] ?? ''));

  for (const field of FIELDS) {
    const index = source.columns[field] ?? -1;
    const cell = row.cells[index] ?? '';
    if (isBlank(cell)) continue;
    const value = READERS[field](cell, header.cells[index] ?? '');
    if (value instanceof Refused) {
      (field === 'image' ? warnings : faults).push(remarkOn(source, row, field, value.code));
      continue;
    }
    if (field === 'ean' && value !== eanDigits(cell)) warnings.push(remarkOn(source, row, field, 'zero_restored'));
    Object.assign(values, { [field]: value });
  }
  return { values, faults, warnings };
}

function stepFor(source: Source, row: Row, values: Values): Step | Remark {
  const { products, classes } = source;
  const known = products.match(values);
  if (known instanceof Refused) return remarkOn(source, row, known.code === 'ean_in_use' ? 'ean' : 'name', known.code);
  if (known?.row) {
    const namedBy = values.articleNumber ? 'articleNumber' : values.ean ? 'ean' : 'name';
    return remarkOn(source, row, namedBy, 'duplicate', known.row);
  }
  const { classPath, name = known?.name, ...fields } = values;
  if (!name) return remarkOn(source, row, 'name', 'name_missing');
  const classId = classPath ? classes.resolve(classPath) : undefined;
  if (classId instanceof Refused) return remarkOn(source, row, 'classPath', classId.code);

  const wanted = { ...fields, name, ...(classId && { classId }) };
  if (!known) {
    const product = { ...wanted, row: row.number };
    products.add(product);
    return { row: row.number, action: 'CREATED', values, product };
  }
  if (known.ean && wanted.ean && eanKey(known.ean) === eanKey(wanted.ean)) wanted.ean = known.ean;
  const action = changedFields(known, wanted).length > 0 ? 'UPDATED' : 'UNCHANGED';
  products.change(known, { ...wanted, row: row.number });
  return { row: row.number, action, values, product: known };
}

/** Decides what each row would do, without touching the database. */
export function planProducts(source: Source): Plan {
  const plan: Plan = { steps: [], rejected: [], warnings: [] };
  for (const row of source.table.rows) {
    const { values, faults, warnings } = readRow(source, row);
    const outcome = faults[0] ?? stepFor(source, row, values);
    if ('reason' in outcome) {
      plan.rejected.push(outcome, ...faults.slice(1));
    } else {
      plan.steps.push(outcome);
      plan.warnings.push(...warnings);
    }
  }
  return plan;
}
