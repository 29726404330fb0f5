import { BEYOND_HEADER, remarkOnCell } from '../../../platform/spreadsheets/remarks.ts';
import { MOST_CLASSES, MOST_LEVELS } from '../class-tree.ts';
import { MOST_WATTS } from '../product-schemas.ts';

/** Each continues a sentence that starts with the column and its cell. */
const REASONS = {
  name_missing: 'is empty, and no product has this article number or EAN',
  name_ambiguous: 'is the name of several products. Add an article number or EAN',
  too_long: 'is too long',
  digits_lost:
    'has lost digits: a spreadsheet program took it for a number and shortened it. ' +
    'Format the column as text and enter the values again',
  invalid_ean: 'is no EAN: that has 8, 12, 13 or 14 digits and the right check digit',
  ean_in_use: 'belongs to a product with another article number',
  zero_restored: 'has lost its leading zero, which was put back',
  invalid_watts: `is not a whole number of watts from 1 to ${MOST_WATTS}`,
  watts_ambiguous: 'could have decimals or thousands. Write whole watts without a separator',
  class_too_deep: `has more than ${MOST_LEVELS} levels`,
  class_ambiguous: 'is the name of several classes. Write its path, such as Kitchen > Coffee',
  too_many_classes: `would be more than the ${MOST_CLASSES} classes that a brand may have`,
  invalid_image: 'is not the web address of a picture, and was left out',
  duplicate: 'names the same product as row',
  extra_cells: BEYOND_HEADER,
};
export type RemarkCode = keyof typeof REASONS;
export const REMARK_CODES = Object.keys(REASONS) as RemarkCode[];

export interface Remark {
  row: number;
  code: RemarkCode;
  column: string;
  value: string;
  otherRow: number | null;
  reason: string;
}

/** What a reader answers instead of a value. */
export class Refused {
  constructor(readonly code: RemarkCode) {}
}

export function remark(row: number, code: RemarkCode, column: string, cell: string, otherRow?: number): Remark {
  const why = otherRow ? `${REASONS[code]} ${otherRow}` : REASONS[code];
  return { ...remarkOnCell(row, code, column, cell, why), otherRow: otherRow ?? null };
}
