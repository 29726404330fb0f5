import { isBlank, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { headerKey, headerList } from '../../platform/spreadsheets/columns.ts';
import type { TYPES } from '../projects/tables.ts';

// The decimal comma of a shortened number, as in 6,93217E+12, separates nothing.
const SERIAL = /\d,\d+E\+\d+|[^\s,;|、，；]+/gi;

/** The serials between commas, semicolons, bars, spaces, line breaks or slashes that stand alone. */
export const readSerials = (cell: string): string[] =>
  isBlank(cell) ? [] : (cell.match(SERIAL) ?? []).filter((serial) => serial !== '/' && !isBlank(serial));

export function readCount(cell: string): number | Unreadable {
  const digits = cell.normalize('NFKC').replace(/[.,]0{1,2}$/, '');
  const count = /^(\d{1,6}|\d{1,3}[.,\s'’]\d{3})$/.test(digits) ? Number(digits.replace(/\D/g, '')) : 0;
  return count || new Unreadable('is not a whole number above 0', 'invalid_count');
}

const TYPE_WORDS = {
  RESIDENTIAL: `0, residential, private, Wohngebäude, privat, residentieel, particulier, résidentiel, residenziale,
    residencial, mieszkalna, mieszkaniowa, 住宅, 住宅用`,
  COMMERCIAL: `1, commercial, business, Gewerbe, gewerblich, commercieel, zakelijk, commerciale, comercial, komercyjna,
    産業用, 商業用, 事業用`,
};
const TYPE_BY_WORD = new Map(
  Object.entries(TYPE_WORDS).flatMap(([type, words]) =>
    headerList(words).map((word) => [headerKey(word), type as (typeof TYPES)[number]] as const),
  ),
);

export const readInstallationType = (cell: string): (typeof TYPES)[number] | Unreadable =>
  TYPE_BY_WORD.get(headerKey(cell.replace(/[.,]0+$/, ''))) ??
  new Unreadable('is neither residential nor commercial', 'invalid_installation_type');
