import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { Command, Terminal } from '../../cli/command.ts';
import { getBrand } from '../../core/brands.ts';
import { Problem } from '../../platform/problem.ts';
import { columnLetters, type Mapping } from '../../platform/spreadsheets/columns.ts';
import { checkFileSize } from '../../platform/spreadsheets/table.ts';
import { importByCommand } from '../import-runs/import-by-command.ts';
import { failWithHint, reportOf } from './command-hints.ts';
import { exportStores } from './export-stores.ts';
import { FIELDS, type Field } from './headers.ts';
import { planImport } from './plan-import.ts';
import type { OnProgress } from './progress.ts';
import { findCountry } from './read-country.ts';
import { readStoreFile, type StoreFile } from './read-store-file.ts';
import { count, describeReport } from './report.ts';

export interface ImportStoresArgs {
  file: string;
  country?: string;
  brand?: string;
  map?: string[];
  sync?: boolean;
  force?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

function readMapping(flags: string[]): Mapping<Field> {
  const pairs = flags.map((flag) => {
    const [, name = '', column = ''] = /^([^=]*)=(.*)$/s.exec(flag) ?? [];
    const field = FIELDS.find((field) => field.toLowerCase() === name.trim().toLowerCase());
    if (field) return [field, column.trim()];
    throw new Problem(
      400,
      'invalid_mapping',
      `--map ${flag} is not FIELD=COLUMN. The fields are: ${FIELDS.join(', ')}.`,
    );
  });
  return Object.fromEntries(pairs);
}

function readCountryFlag(text: string): string {
  const country = findCountry(text);
  if (!country)
    throw new Problem(400, 'unknown_country', `--country ${text} is not a country. Give its code, such as DE.`);
  return country;
}

const failToUse =
  (verb: string, path: string) =>
  ({ code }: NodeJS.ErrnoException): never => {
    const reasons: Record<string, string> = {
      ENOENT: 'no such file or folder',
      EISDIR: 'it is a folder',
      EACCES: 'no permission',
    };
    throw new Problem(400, 'file_unavailable', `Cannot ${verb} ${path}: ${reasons[code ?? ''] ?? code}.`);
  };

async function readBytes(path: string): Promise<Buffer> {
  checkFileSize((await stat(path).catch(failToUse('read', path))).size);
  return readFile(path).catch(failToUse('read', path));
}

/** The pauses grow, so that a long import does not flood a log. */
function showProgress(terminal: Terminal): OnProgress {
  let pause = FIRST_PAUSE_MS;
  let next = performance.now() + pause;
  return ({ step, done, total }) => {
    if (performance.now() < next) return;
    terminal.progress(`${step} ${count(done)} of ${count(total)} rows…`);
    pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS);
    next = performance.now() + pause;
  };
}

function describeColumns({ header, columns }: StoreFile): string {
  const used = Object.entries(columns).sort(([, a], [, b]) => a - b);
  return `Columns: ${used.map(([field, index]) => `${field}=${JSON.stringify(header.cells[index] || columnLetters(index))}`).join(' ')}`;
}

export const importStoresCommand: Command<ImportStoresArgs> = async (platform, args, terminal) => {
  const options = {
    brandId: (await getBrand(platform.db, args.brand)).id,
    country: args.country === undefined ? undefined : readCountryFlag(args.country),
    sync: args.sync,
    force: args.force,
    onProgress: showProgress(terminal),
  };
  const mapping = readMapping(args.map ?? []);
  const file = await readStoreFile(await readBytes(args.file), mapping);
  terminal.progress(`Read ${count(file.rows.length)} rows.`);
  const planned = args.dryRun
    ? planImport(platform, file, options)
    : importByCommand(platform, file, options, { name: basename(args.file), mapping });
  const report = reportOf(await planned.catch(failWithHint));

  if (args.json) return terminal.print(JSON.stringify(report));
  for (const line of [describeColumns(file), ...describeReport(report)]) terminal.print(line);
  if (args.dryRun) terminal.print('This was a dry run: nothing was changed.');
};

export const exportStoresCommand: Command<{ file: string; brand?: string }> = async (
  { db },
  { file, brand },
  terminal,
) => {
  const format = extname(file).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx')
    throw new Problem(400, 'unknown_format', 'The file must end in .csv or .xlsx.');
  const { content, stores } = await exportStores(db, (await getBrand(db, brand)).id, format);
  await writeFile(file, content).catch(failToUse('write', file));
  terminal.print(`Wrote ${count(stores)} ${stores === 1 ? 'store' : 'stores'} to ${file}.`);
};
