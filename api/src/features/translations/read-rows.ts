import { EDITABLE_LANGUAGES, LANGUAGES } from '../../core/languages.ts';
import { language as languageCode } from '../../http/fields.ts';
import { groupBy } from '../../platform/batches.ts';
import { isBlank } from '../../platform/spreadsheets/cells.ts';
import { type Columns, type Headers, headerKey, headerList as list } from '../../platform/spreadsheets/columns.ts';
import { remarkOnCell } from '../../platform/spreadsheets/remarks.ts';
import { cleanCell, type Row, type Table } from '../../platform/spreadsheets/table.ts';
import type { NewText } from './edit-translations.ts';
import { flawOf } from './placeholders.ts';
import { inOneLine, LONGEST_TEXT, REMARKS, type Remark, type RemarkCode, type Translation } from './schemas.ts';

export type Field = 'bundleName' | 'resourcekey' | 'id' | 'language' | 'resource' | 'source' | 'status';

const FORMULA_ERROR = /^(#\p{Lu}[\p{Lu}/0]+[?!]|Err:\d{3})$/u;

function namesOf(code: string): string[] {
  return [code, ...LANGUAGES].map((own) => new Intl.DisplayNames(own, { type: 'language' }).of(code) ?? code);
}

/** In the shipped languages. Translators often head their column with its language. */
export const headersFor = (language?: string): Headers<Field> => ({
  bundleName: list('bundleName, bundle, Paket, bundel, lot, pacchetto, paquete, pakiet, バンドル'),
  resourcekey: list('resourcekey, key, Schlüssel, sleutel, clé, chiave, clave, klucz, キー'),
  id: ['id'],
  language: list('language, locale, Sprache, taal, langue, lingua, idioma, język, 言語'),
  resource: [
    ...list('resource, translation, Übersetzung, vertaling, traduction, traduzione, traducción, tłumaczenie, 翻訳'),
    ...(language ? [...namesOf(language), language] : []),
    ...list('target, text, tekst, texte, testo, texto, テキスト'),
  ],
  source: ['source', 'en', ...namesOf('en')],
  status: ['status'],
});

const cellIn = ({ cells }: Row, column = -1): string => cells[column] ?? '';

/** Reads each row's language from its code or name. An empty cell has the one that the user chose. */
export function languageReader(columns: Columns<Field>, chosen?: string): (row: Row) => string | undefined {
  const known = new Map(
    EDITABLE_LANGUAGES.flatMap((code) => [code, ...namesOf(code)].map((name) => [headerKey(name), code] as const)),
  );
  return (row) => {
    const cell = cellIn(row, columns.language);
    return cell ? (known.get(headerKey(cell)) ?? known.get(languageCode.safeParse(cell).data ?? '')) : chosen;
  };
}

export type RowText = NewText & { row: Row; text: string };

export interface ReadRows {
  changes: RowText[];
  unchanged: number;
  rejected: Remark[];
}

export function readRows(
  { header, rows }: Table,
  columns: Columns<Field>,
  languageOf: (row: Row) => string | undefined,
  translations: Translation[],
): ReadRows {
  const current = new Map(translations.map((own) => [`${own.language} ${own.id}`, own]));
  const hasKeys = columns.bundleName !== undefined && columns.resourcekey !== undefined;
  const keyField = hasKeys ? 'resourcekey' : 'id';
  const idOf = (row: Row): string =>
    hasKeys
      ? `${cellIn(row, columns.bundleName).toLowerCase()}:${cellIn(row, columns.resourcekey)}`
      : cellIn(row, columns.id);

  function remark(row: Row, code: RemarkCode, field: Field, cell = cellIn(row, columns[field])): Remark {
    return remarkOnCell(row.number, code, cellIn(header, columns[field]), cell, REMARKS[code]);
  }

  function readRow(row: Row): RowText | Remark | undefined {
    const extra = row.cells.slice(header.cells.findLastIndex(Boolean) + 1).find(Boolean);
    if (extra) return remark(row, 'extra_cells', 'resource', extra);
    const text = inOneLine(cellIn(row, columns.resource));
    if (isBlank(text)) return undefined;
    const language = languageOf(row);
    if (!language) return remark(row, 'unknown_language', 'language');
    const of = current.get(`${language} ${idOf(row)}`);
    if (!of) return remark(row, 'unknown_text', keyField);
    // Reading a cell drops soft hyphens and direction marks, which must not count as a change.
    if (text === cleanCell(of.resource ?? '')) return undefined;
    if (FORMULA_ERROR.test(text)) return remark(row, 'formula_error', 'resource');
    const flaw = text.length > LONGEST_TEXT ? 'too_long' : flawOf(text, of);
    return flaw ? remark(row, flaw, 'resource') : { row, of, text };
  }

  const read = rows.flatMap((row) => readRow(row) ?? []);
  const good = read.filter((result) => 'of' in result);
  const groups = [...groupBy(good, ({ of }) => of).values()];
  const agrees = (group: RowText[]): boolean => group.every(({ text }) => text === group[0]?.text);
  const changes = groups.filter(agrees).flatMap((group) => group.slice(0, 1));
  const clashing = groups.filter((group) => !agrees(group)).flat();
  const rejected = [
    ...read.filter((result) => 'code' in result),
    ...clashing.map(({ row }) => remark(row, 'duplicate', keyField)),
  ].sort((a, b) => a.row - b.row);
  return { changes, unchanged: rows.length - changes.length - rejected.length, rejected };
}
