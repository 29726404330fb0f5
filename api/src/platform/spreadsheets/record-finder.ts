import { groupBy } from '../batches.ts';

/** A spreadsheet program drops the zeros before a number, and may group its digits or add decimals. */
const numberKey = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\d{1,3}([., ])\d{3}(\1\d{3})*$/, (grouped) => grouped.replace(/\D/g, ''))
    .replace(/^0*(\d+)([.,]0{1,2})?$/, '$1');

/** Finds the records that a cell names by this field. Those that it spells exactly win. */
export function recordFinder<Item>(records: Item[], field: keyof Item, keyOf = numberKey): (cell: string) => Item[] {
  const byKey = groupBy(
    records.filter((record) => record[field]),
    (record) => keyOf(`${record[field]}`),
  );
  return (cell) => {
    const found = byKey.get(keyOf(cell)) ?? [];
    const exact = found.filter((record) => record[field] === cell);
    return exact.length > 0 ? exact : found;
  };
}
