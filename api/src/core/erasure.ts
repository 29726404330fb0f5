import { type RawBuilder, sql } from 'kysely';
import { fold } from '../platform/text.ts';

/** Stands where an erased name or text was. It reads the same in every language. */
export const ERASED = '***';

/** A PostgreSQL pattern that finds a person in other people's texts. */
export type Mentions = string;

const NOTHING = '(?!.*)';

/** As whole words, unless it is in a script that has no spaces. A file name has other signs between its words. */
const patternOf = (spelling: string): string =>
  `(?<![a-z0-9à-ž])${spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '[ _.-]')}(?![a-z0-9à-ž])`;

export const mentionsOf = (spellings: string[]): Mentions => spellings.map(patternOf).join('|') || NOTHING;

/** A column's text without the person. */
export const struck = (column: string, mentions: Mentions): RawBuilder<string> =>
  sql`regexp_replace(${sql.ref(column)}, ${mentions}, ${ERASED}, 'gi')`;

/** For a label of the person's own record, such as `crm-mueller-17`, where any one of their names gives them away. */
export type NameTest = (label: string | null) => boolean;

export function nameTestOf(names: string[]): NameTest {
  const squeezed = (text: string): string => fold(text).replaceAll(' ', '');
  const keys = names.map(squeezed).filter(Boolean);
  return (label) => keys.some((key) => squeezed(label ?? '').includes(key));
}
