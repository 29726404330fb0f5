import { distance } from 'fastest-levenshtein';
import { fold } from '../../platform/text.ts';
import { nameWords } from '../approvals/matches/likeness.ts';
import type { ConsumerRow } from './tables.ts';

const LETTERS_PER_TYPO = 4;

/** What names a certificate's owner: the company without its legal form, or else the first and the last name. */
export const ownerNamesOf = ({ company, person }: Pick<ConsumerRow, 'company' | 'person'>): string[] =>
  (company
    ? [nameWords(company).join(' ') || fold(company)]
    : [person.firstname, person.lastname].map((name) => fold(name ?? ''))
  ).filter(Boolean);

const hasWordsOf = (whole: string, part: string): boolean => ` ${whole} `.includes(` ${part} `);

const areAlike = (a: string, b: string): boolean =>
  hasWordsOf(a, b) || hasWordsOf(b, a) || distance(a, b) <= Math.ceil(Math.min(a.length, b.length) / LETTERS_PER_TYPO);

/** A typo, a marriage or two swapped fields leave one of the names recognisable. Another owner leaves none. */
export const isSameOwner = (before: string[], after: string[]): boolean =>
  before.some((old) => after.some((name) => areAlike(old, name)));
