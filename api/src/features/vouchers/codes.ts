import { randomInt } from 'node:crypto';

/** Crockford's base 32, which has no two characters that look alike. Twelve of them are 60 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 12;

export const newCode = (): string =>
  Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export const printedCode = (code: string): string => code.replace(/(.{4})(?=.)/g, '$1-');

/** Forgives case, spacing, and letters that were typed for the digits they resemble. */
export const typedCode = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
