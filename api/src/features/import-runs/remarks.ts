import { sql } from 'kysely';
import { type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Cell } from '../../platform/spreadsheets/write-table.ts';
import { importTexts, type Note, wordNotes } from '../store-import/notes.ts';
import type { RemarkResource, RemarksQuery } from './schemas.ts';

const ROWS_PER_READ = 1000;

const remarksOf = (db: Db, importId: number) => db.selectFrom('storeImportRemarks').where('importId', '=', importId);

export function findRemarks(
  db: Db,
  importId: number,
  { kind, sortOrder, language }: Pick<RemarksQuery, 'kind' | 'sortOrder' | 'language'>,
): ListSource<RemarkResource> {
  const all = remarksOf(db, importId).select(['row', 'kind', 'notes']);
  return queryList(kind ? all.where('kind', '=', kind) : all, { sorts: {}, sortOrder, id: 'position' }, (rows) =>
    rows.map(({ notes, ...row }) => ({ ...row, code: notes[0]?.code ?? '', reason: wordNotes(notes, language) })),
  );
}

/** The faulty rows as the file has them, under its header, with two columns added: the row's number and its faults. */
export async function* badRows(
  db: Db,
  importId: number,
  { warnings, language }: { warnings: boolean; language: string },
): AsyncGenerator<Cell[][]> {
  const run = db.selectFrom('storeImports').select('headers').where('id', '=', importId);
  const { headers } = await run.executeTakeFirstOrThrow();
  const text = importTexts(language);
  yield [[...headers, text('report.row'), text('report.fault')]];

  const faulty = remarksOf(db, importId)
    .select(['row', 'cells', sql<Note[][]>`jsonb_agg(notes order by position)`.as('notes')])
    .where('cells', 'is not', null)
    .where('kind', 'in', warnings ? ['REJECTED', 'WARNING'] : ['REJECTED'])
    .groupBy(['row', 'cells'])
    .orderBy('row')
    .limit(ROWS_PER_READ);
  for (let after: number | null | undefined = 0; after != null; ) {
    const rows: Awaited<ReturnType<typeof faulty.execute>> = await faulty.where('row', '>', after).execute();
    // Cells beyond the header stay beyond it, so that their row is not misread if it comes back unmended.
    yield rows.map(({ row, cells, notes }) => [
      ...headers.map((_, index) => cells?.[index] ?? ''),
      row,
      wordNotes(notes.flat(), language),
      ...(cells?.slice(headers.length) ?? []),
    ]);
    after = rows.at(-1)?.row;
  }
}
