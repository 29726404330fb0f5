import { countryName } from '../../core/countries.ts';
import { shippedLanguage } from '../../core/languages.ts';
import { type Translate, textsOf, translator } from '../../core/texts.ts';
import type { Unreadable } from '../../platform/spreadsheets/cells.ts';
import { quote } from './report.ts';

const BUNDLE = 'store-import';

/** A sentence about a row. Its code is a key of `locales/store-import`, and is stored with the run's report. */
export interface Note {
  code: string;
  /** A `country` is a code, and is worded as its name. */
  values?: Record<string, string | number>;
}

export const note = (code: string, values?: Note['values']): Note => ({ code, values });

export const noteOnCell = (column: string, cell: string, { code, values }: Unreadable): Note =>
  note(code, { ...values, column, value: quote(cell) });

const translators = new Map<string, Translate>();

export function importTexts(language: string): Translate {
  const shipped = shippedLanguage(language);
  const text = translators.get(shipped) ?? translator(BUNDLE, shipped);
  translators.set(shipped, text);
  return text;
}

export function wordNotes(notes: Note[], language: string): string {
  const word = ({ code, values }: Note): string => {
    const named = values?.country ? { ...values, country: countryName(`${values.country}`, language) } : values;
    return importTexts(language)(code, named);
  };
  return notes.map(word).join(' ');
}

/** Why a whole file was not imported, by the problem's code. */
export const wordFailure = (code: string, language: string): string =>
  textsOf(BUNDLE, language)[`failure.${code}`] ?? '';
