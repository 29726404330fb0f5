import { MOST_COINS, PER_COIN } from '../../ledger/amounts.ts';

const compact = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/[\s'’]/g, '')
    .replace(/^\+/, '');

const SHAPES = {
  '.': /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
  ',': /^(\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/,
};
type Mark = keyof typeof SHAPES;

/** The decimal marks with which the text is a number. `1,234` is one with either. */
const marksOf = (text: string): Mark[] => (['.', ','] as const).filter((mark) => SHAPES[mark].test(text));

/** A reader for the amounts of one column, in thousandths. What `1,234` means is settled by the others, or not at all. */
export function coinReader(column: string[]): (cell: string) => number | 'invalid_coins' | 'coins_ambiguous' {
  const proven = new Set(
    column.map((cell) => marksOf(compact(cell))).flatMap((marks) => (marks.length === 1 ? marks : [])),
  );

  return (cell) => {
    const text = compact(cell);
    const marks = marksOf(text);
    const isUnclear = marks.length === 2 && /[.,]/.test(text);
    if (isUnclear && proven.size !== 1) return 'coins_ambiguous';
    const [mark] = isUnclear ? proven : marks;
    if (!mark) return 'invalid_coins';

    const [, whole = '', fraction = '0'] = SHAPES[mark].exec(text) ?? [];
    const exact = Number(`${whole.replace(/\D/g, '')}.${fraction}`) * PER_COIN;
    // A spreadsheet's sums are off in the last digits, as in 0.30000000000000004.
    const isWhole = Math.abs(exact - Math.round(exact)) < 1e-4;
    return isWhole && exact <= MOST_COINS * PER_COIN ? Math.round(exact) : 'invalid_coins';
  };
}
