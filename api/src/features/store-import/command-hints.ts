// The import's messages suit the portal too. On the command line, some go on to name the flag that helps.
import { Problem } from '../../platform/problem.ts';
import { FIELDS } from './headers.ts';
import { type Note, wordNotes } from './notes.ts';
import type { Finding, ImportPlan } from './plan.ts';
import type { ImportReport, Remark } from './report.ts';

const LOAD_POSTCODES = '"dealerhub import postcodes {code}" loads them.';

const HINTS: Record<string, string> = {
  unused_columns: '--map FIELD=COLUMN assigns one.',
  country_assumed: '--country says otherwise.',
  country_missing: '--country does that.',
  place_not_found: LOAD_POSTCODES,
  load_postcodes: LOAD_POSTCODES,
  columns_unclear: `Name the columns, as in --map name="HEADER". The fields are: ${FIELDS.join(', ')}.`,
  country_unclear: 'Add --country, as in --country DE, or --map country="HEADER".',
  too_many_to_hide: 'If the file is complete, add --force.',
};

const withHint = (note: Note): string =>
  [wordNotes([note], 'en'), HINTS[note.code]?.replace('{code}', `${note.values?.code}`)].filter(Boolean).join(' ');

export function failWithHint(error: unknown): never {
  if (error instanceof Problem && HINTS[error.code]) error.message += ` ${HINTS[error.code]}`;
  throw error;
}

export function reportOf({ counts, findings }: ImportPlan): ImportReport {
  const remarks = (wanted: Finding['kind']): Remark[] =>
    findings
      .filter(({ kind }) => kind === wanted)
      .map(({ row, notes }) => ({ row: row ?? 0, reason: notes.map(withHint).join(' ') }));
  return { ...counts, rejected: remarks('REJECTED'), warnings: remarks('WARNING') };
}
