import { validate } from 'stdnum/lib/cjs/gen/ean.js';

/** The digits of an EAN, UPC or GTIN whose length and check digit are right. */
export function validEan(text: string): string | undefined {
  const result = validate(text);
  return result.isValid ? result.compact : undefined;
}

/** The same number is written with 12, 13 or 14 digits. */
export const eanKey = (ean: string): string => ean.replace(/^0+/, '');
