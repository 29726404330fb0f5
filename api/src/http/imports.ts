// What the routes that import a spreadsheet have in common.

import { z } from 'zod';
import { Unreadable } from '../platform/spreadsheets/cells.ts';
import { type Columns, columnLetters, type Mapping, unusedColumns } from '../platform/spreadsheets/columns.ts';
import { BEYOND_HEADER, remarkOnCell } from '../platform/spreadsheets/remarks.ts';
import type { Row, Table } from '../platform/spreadsheets/table.ts';
import { brandQuery, flag, line } from './fields.ts';

export const PREVIEWED_ROWS = 100;

export const dryRun = flag.default(false).describe('Report what would happen, and store nothing');
export const dryRunQuery = brandQuery.extend({ dryRun });

export function fileQuery<Field extends string>(fields: readonly Field[]) {
  const choice = line(300).regex(new RegExp(`^(${fields.join('|')})=`), 'Must be FIELD=COLUMN');
  return dryRunQuery.extend({
    map: z
      .preprocess((value) => [value].flat(), z.array(choice).max(fields.length))
      .optional()
      .describe(
        '`FIELD=COLUMN`, by header or letter; repeat it for each field. Without a column, the field is left out.',
      ),
  });
}

export const mappingOf = (choices: string[] = []): Mapping<string> =>
  Object.fromEntries(choices.map((choice) => choice.split(/=(.*)/, 2)));

/** A remark whose code is one of the keys of `reasons`. */
export const remarkAmong = <Code extends string>(reasons: Record<Code, string>) =>
  remark.omit({ otherRow: true }).extend({ code: z.enum(Object.keys(reasons) as Code[]) });

export const remark = z.object({
  row: z.int().describe('As a spreadsheet program shows it'),
  code: z.string(),
  column: z.string(),
  value: z.string(),
  otherRow: z.int().nullable().describe('For `duplicate`, the earlier row'),
  reason: z.string(),
});
export type Remark = z.infer<typeof remark>;

export const outcomes = { created: z.int(), updated: z.int(), unchanged: z.int() };

export const fileReport = z.object({
  ...outcomes,
  rejected: z.array(remark).describe('A row may have several'),
  warnings: z.array(remark),
  headers: z.array(z.string()).describe('Every column, by a name that `map` takes'),
  columns: z.array(z.object({ field: z.string(), column: z.string().nullable() })),
  unusedColumns: z.array(z.string()),
  skippedSheets: z.array(z.string()),
});
type Layout = Pick<z.infer<typeof fileReport>, 'headers' | 'columns' | 'unusedColumns' | 'skippedSheets'>;

export function remarkOn(row: number, column: string, cell: string, { code, why, values }: Unreadable): Remark {
  return { ...remarkOnCell(row, code, column, cell, why), otherRow: values.otherRow ?? null };
}

const SHIFTED = new Unreadable(BEYOND_HEADER, 'extra_cells');

export function cellsBeyondHeader({ header }: Table, { number, cells }: Row): Remark[] {
  const index = cells.findIndex((cell, place) => cell && place >= header.cells.length);
  return index < 0 ? [] : [remarkOn(number, columnLetters(index), cells[index] ?? '', SHIFTED)];
}

export function layoutOf(table: Table, fields: readonly string[], columns: Columns<string>): Layout {
  const { cells } = table.header;
  const headers = cells.map((text, index) => (text && cells.indexOf(text) === index ? text : columnLetters(index)));
  return {
    headers,
    columns: fields.map((field) => ({ field, column: headers[columns[field] ?? -1] ?? null })),
    unusedColumns: unusedColumns(table, columns),
    skippedSheets: table.skippedSheets,
  };
}
