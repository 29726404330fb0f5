import type { Readable } from 'node:stream';
import { type Actor, can } from '../../core/actor.ts';
import { LANGUAGES } from '../../core/languages.ts';
import { translator } from '../../core/texts.ts';
import type { Db } from '../../platform/database/db.ts';
import { Unreadable } from '../../platform/spreadsheets/cells.ts';
import { type Cell, type Format, streamTable } from '../../platform/spreadsheets/write-table.ts';
import { FIELDS, type Field } from './columns.ts';
import { loadDateReader } from './load-lookups.ts';
import { BUNDLE, explainer } from './remarks.ts';
import type { Upload } from './tables.ts';

export const TEMPLATES = ['REGIONAL', 'AMERICAS'] as const;

interface FileOptions {
  language: string;
  format: Format;
}

const ROWS_PER_READ = 1000;
const DATES: Field[] = ['installationDate', 'registrationDate'];
const NUMBERS: Field[] = ['panelCount', 'wattClass'];
const LEFT_OUT: Record<(typeof TEMPLATES)[number], Field[]> = {
  REGIONAL: ['projectName', 'systemCompany'],
  AMERICAS: ['ownerLine1', 'ownerLine2', 'systemLine1', 'systemLine2', 'systemCompany'],
};

/** All columns but those of dates and numbers are text, which keeps the zeros of postcodes and serials. */
export function writeTemplate(
  actor: Actor,
  template: keyof typeof LEFT_OUT,
  { language, format }: FileOptions,
): Readable {
  const t = translator(BUNDLE, language);
  const leftOut = [...LEFT_OUT[template]];
  if (!can(actor, 'projects.manage')) leftOut.push('registrationDate');
  if (actor.partnerId && !can(actor, 'deliveries.write')) leftOut.push('installer');
  const fields = FIELDS.filter((field) => !leftOut.includes(field));
  const textColumns = fields.flatMap((field, index) => ([...DATES, ...NUMBERS].includes(field) ? [] : index));
  return streamTable([[fields.map((field) => t(`field.${field}`))]], format, textColumns);
}

async function* failedRows(db: Db, upload: Upload, language: string): AsyncGenerator<Cell[][]> {
  const t = translator(BUNDLE, language);
  const explain = explainer(language);
  const readDate = await loadDateReader(db, upload);
  const dateColumns = DATES.map((field) => upload.columns[field]);
  // The next file may lack the rows or the workbook that made a date clear.
  function unmistakable(cell: string, index: number): string {
    const date = dateColumns.includes(index) ? readDate(cell) : cell;
    return date instanceof Unreadable ? cell : date;
  }
  const hasOldProblems = LANGUAGES.some((code) => translator(BUNDLE, code)('problem') === upload.headers[0]);
  const start = hasOldProblems ? 1 : 0;
  const failed = db
    .selectFrom('projectUploadRows')
    .select(['row', 'cells', 'outcome', 'remarks'])
    .where('uploadId', '=', upload.id)
    .where('outcome', 'in', upload.status === 'STOPPED' ? ['REJECTED', 'READY', 'PENDING'] : ['REJECTED'])
    .orderBy('row')
    .limit(ROWS_PER_READ);

  yield [[t('problem'), ...upload.headers.slice(start)]];
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: Awaited<ReturnType<typeof failed.execute>> = await failed.where('row', '>', after).execute();
    yield rows.map(({ row, cells, outcome, remarks }) => [
      t('problem.inRow', { row, text: outcome === 'REJECTED' ? explain(remarks) : t('problem.notReached') }),
      ...cells.map(unmistakable).slice(start),
    ]);
    after = rows.at(-1)?.row;
  }
}

/** The rejected rows, and those that a stopped upload did not reach, each after what is wrong with it. */
export function writeFailedRows(db: Db, upload: Upload, { language, format }: FileOptions): Readable {
  return streamTable(failedRows(db, upload, language), format, [...upload.headers.keys(), upload.headers.length]);
}
