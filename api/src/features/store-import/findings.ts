import { listHeaders, unusedColumns } from '../../platform/spreadsheets/columns.ts';
import type { Entry } from './entry.ts';
import type { KnownStore } from './known-stores.ts';
import { type Note, note } from './notes.ts';
import { lineOf } from './place-store.ts';
import type { Finding } from './plan.ts';
import type { StoreFile } from './read-store-file.ts';

export function findingsOnFile(file: StoreFile, more: Note[]): Finding[] {
  const unused = unusedColumns(file, file.columns);
  return [
    unused.length > 0 && note('unused_columns', { columns: listHeaders(unused) }),
    file.skippedSheets.length > 0 && note('skipped_sheets', { sheets: listHeaders(file.skippedSheets) }),
    ...more,
  ].flatMap((note): Finding | [] => (note ? { kind: 'WARNING', row: file.header.number, notes: [note] } : []));
}

export const findingsOnRow = ({ row, rejection, warnings }: Entry): Finding[] =>
  rejection
    ? [{ kind: 'REJECTED', row, notes: [...rejection, ...warnings.flat()] }]
    : warnings.map((notes) => ({ kind: 'WARNING', row, notes }));

export const findingOnMissing = ({ current }: KnownStore): Finding => ({
  kind: 'REMOVED',
  row: null,
  notes: [note('store_missing', { name: current.name, address: lineOf(current) })],
});
