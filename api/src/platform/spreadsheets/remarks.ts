const LONGEST_QUOTE = 80;

export const BEYOND_HEADER = 'stands beyond the last column: a separator in a cell may have shifted this row';

/** A cell as a report quotes it. */
export const shorten = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, '')}…` : text;

/** `why` continues a sentence that starts with the column and its cell. */
export function remarkOnCell<Code extends string>(row: number, code: Code, column: string, cell: string, why: string) {
  const value = shorten(cell);
  const reason = `${[column, value && JSON.stringify(value), why].filter(Boolean).join(' ')}.`;
  return { row, code, column, value, reason };
}
