import { fold } from '../text.ts';

/** What a cell reader answers instead of a value. `why` continues the sentence `Phone "abc" …`. */
export class Unreadable {
  constructor(
    readonly why: string,
    /** With `values`, it lets a report say the same in another language. */
    readonly code = 'unreadable',
    readonly values: Record<string, number> = {},
  ) {}
}

const PLACEHOLDER = /^([-–—]+|n\/a|N\/A|#N\/A|#NV|n\.a\.|k\. ?A\.|null|NULL|\\N|NaN)$/;
const YES = new Set(
  fold('yes y true 1 x on show ja j wahr waar oui vrai si vero verdadero tak prawda はい 表示').split(' '),
);
const NO = new Set(
  fold('no n false 0 off hide nein falsch nee onwar non faux falso nie falsz いいえ 非表示').split(' '),
);

/** Whether a cell is empty, or holds one of the signs that people and programs write for "nothing". */
export const isBlank = (cell: string): boolean => cell === '' || PLACEHOLDER.test(cell);

export const oneLine = (cell: string): string => cell.replace(/\s+/g, ' ');

export const atMost = (length: number, text: string): string | Unreadable =>
  text.length > length ? new Unreadable(`is longer than ${length} characters`, 'too_long', { length }) : text;

/** A number that names something, so that every digit counts. */
export function readIdentifier(cell: string): string | Unreadable {
  if (!/^\d([.,]\d+E\+?|E\+)\d+$/i.test(cell)) return oneLine(cell);
  return new Unreadable(
    'has lost digits: a spreadsheet program took it for a number and shortened it. ' +
      'Format the column as text and enter the values again',
    'digits_lost',
  );
}

export function readYesNo(cell: string): boolean | Unreadable {
  const word = fold(cell);
  return YES.has(word) || (NO.has(word) ? false : new Unreadable('is neither yes nor no', 'not_yes_or_no'));
}

/** Items between semicolons, bars or line breaks. Commas separate only where there is none of those. */
export const readList = (cell: string): string[] =>
  cell
    .split(/[;|\n；]/.test(cell) ? /[;|\n；]/ : /[,、]/)
    .map((item) => oneLine(item).trim())
    .filter((item) => !isBlank(item));

/** The opposite of `readList`. */
export const writeList = (items: string[]): string =>
  items.join('; ') + (items.length === 1 && /[,、]/.test(items.join()) ? ';' : '');
