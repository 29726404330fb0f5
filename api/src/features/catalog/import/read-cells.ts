import { oneLine, readIdentifier, Unreadable } from '../../../platform/spreadsheets/cells.ts';
import { readImage } from '../../store-import/read-contact.ts';
import { validEan } from '../ean.ts';
import { LONGEST, MOST_WATTS } from '../product-schemas.ts';
import type { Field } from './headers.ts';
import { Refused } from './remarks.ts';

export type Values = { [Name in Field]?: Name extends 'watts' ? number : string };

const text =
  (longest: number) =>
  (cell: string): string | Refused =>
    oneLine(cell).length > longest ? new Refused('too_long') : oneLine(cell);

const hasLostDigits = (cell: string): boolean => readIdentifier(cell) instanceof Unreadable;

/** Without what a spreadsheet's number format adds: groups of thousands and empty decimals. */
export const eanDigits = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/[.,]0{1,2}$/, '')
    .replace(/[\s.,'’-]/g, '');

function readEan(cell: string): string | Refused {
  if (hasLostDigits(cell)) return new Refused('digits_lost');
  const digits = eanDigits(cell);
  // Most UPCs start with a zero, which a number loses.
  return validEan(digits.length === 11 ? `0${digits}` : digits) ?? new Refused('invalid_ean');
}

/** The unit may stand in the cell or in the header. */
function readWatts(cell: string, header: string): number | Refused {
  const compact = cell.normalize('NFKC').replace(/[\s'’]/g, '');
  const [, amount = '', unit] = /^([\d.,]+)(k?w(?:p|c|atts?)?)?$/i.exec(compact) ?? [];
  const inKilowatts = /(^|[^a-z])kw/i.test(unit ?? header.normalize('NFKC'));
  if (!inKilowatts && /^[1-9]\d{0,2}[.,]\d{3}$/.test(amount)) return new Refused('watts_ambiguous');
  // Of two different separators, the first groups thousands.
  const decimal = amount.replace(/^(\d{1,3})(?:\.(\d{3}),|,(\d{3})\.)/, '$1$2$3.').replace(',', '.');
  const watts = Number(`${decimal}e${inKilowatts ? 3 : 0}`);
  return Number.isInteger(watts) && watts >= 1 && watts <= MOST_WATTS ? watts : new Refused('invalid_watts');
}

export const READERS: { [Name in Field]: (cell: string, header: string) => Values[Name] | Refused } = {
  name: text(LONGEST.name),
  articleNumber: (cell) => (hasLostDigits(cell) ? new Refused('digits_lost') : text(LONGEST.articleNumber)(cell)),
  ean: readEan,
  family: text(LONGEST.family),
  watts: readWatts,
  classPath: oneLine,
  image(cell) {
    const image = readImage(cell);
    return image instanceof Unreadable ? new Refused('invalid_image') : image;
  },
};
