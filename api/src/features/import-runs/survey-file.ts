import { columnLetters, headerKey } from '../../platform/spreadsheets/columns.ts';
import { shorten } from '../../platform/spreadsheets/remarks.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import { FIELDS } from '../store-import/headers.ts';
import type { StoreFile } from '../store-import/read-store-file.ts';
import type { FileSurvey } from './schemas.ts';

const SAMPLES = 3;
const LONGEST_KEY = 200;

function samplesOf(rows: Row[], column: number): string[] {
  const samples = new Set<string>();
  for (const { cells } of rows) if (cells[column] && samples.add(cells[column]).size === SAMPLES) break;
  return [...samples].map(shorten);
}

/** What a person needs to see to give each column its field. */
export function surveyFile({ header, rows, columns }: StoreFile): FileSurvey {
  const surveyed = header.cells.map((text, index) => {
    const letter = columnLetters(index);
    // A header, unlike a letter, still fits after the columns were moved about.
    const isTelling = headerKey(text) !== '' && text.length <= LONGEST_KEY && header.cells.indexOf(text) === index;
    return {
      letter,
      header: shorten(text),
      key: isTelling ? text : letter,
      samples: samplesOf(rows, index),
      field: FIELDS.find((field) => columns[field] === index) ?? null,
    };
  });
  return { rows: rows.length, columns: surveyed.filter(({ header, samples }) => header || samples.length > 0) };
}
