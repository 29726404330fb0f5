import { PREVIEWED_ROWS } from '../../http/imports.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { findColumns, knowsHeaders, listHeaders, unusedColumns } from '../../platform/spreadsheets/columns.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { fileTooLarge } from '../../platform/spreadsheets/table.ts';
import { type Editor, logEdit, storeTexts } from './edit-translations.ts';
import { findTranslations } from './find-translations.ts';
import { headersFor, languageReader, readRows } from './read-rows.ts';
import type { ImportQuery, ImportReport } from './schemas.ts';

const MOST_ROWS = 20_000;

async function readFile(file: Buffer, language?: string) {
  const headers = headersFor(language);
  const table = await readTable(file, knowsHeaders(headers, {}));
  if (table.rows.length > MOST_ROWS) throw fileTooLarge(MOST_ROWS, 'rows');
  const columns = findColumns(table, headers, {});
  const namesTexts = 'id' in columns || ('bundleName' in columns && 'resourcekey' in columns);
  if (namesTexts && 'resource' in columns && (language || 'language' in columns)) return { table, columns };
  const needed = `"bundleName", "resourcekey"${language ? '' : ', "language"'} and "resource"`;
  const detail = `The file needs the columns ${needed}. It has: ${listHeaders(table.header.cells)}.`;
  throw new Problem(422, 'no_translation_columns', detail);
}

/** Texts that the file leaves out or empty stay as they are. */
export async function importTranslations(
  db: Db,
  editor: Editor,
  file: Buffer,
  { language, dryRun }: ImportQuery,
  now: Date,
): Promise<ImportReport> {
  const { table, columns } = await readFile(file, language);
  const languageOf = languageReader(columns, language);
  const languages = [...new Set(table.rows.flatMap((row) => languageOf(row) ?? []))];
  const current = await findTranslations(db, editor.brandId, { languages });
  const { changes, unchanged, rejected } = readRows(table, columns, languageOf, current);

  if (!dryRun && changes.length > 0) {
    await inTransaction(db, async (tx) => {
      await storeTexts(tx, editor.brandId, changes);
      await logEdit(tx, editor, 'IMPORTED', [...new Set(changes.map(({ of }) => of.language))], now);
    });
  }
  const created = changes.filter(({ of }) => of.status === 'MISSING').length;
  return {
    created,
    updated: changes.length - created,
    unchanged,
    preview: changes.slice(0, PREVIEWED_ROWS).map(({ row, of, text }) => ({
      row: row.number,
      id: of.id,
      language: of.language,
      before: of.resource,
      after: text,
    })),
    rejected,
    unusedColumns: unusedColumns(table, columns),
    skippedSheets: table.skippedSheets,
  };
}
