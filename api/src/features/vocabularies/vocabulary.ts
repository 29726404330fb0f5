import { sql } from 'kysely';
import { type Names, nameIn } from '../../core/languages.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import type { Json } from '../../platform/database/tables.ts';
import type { Term } from './schemas.ts';

export type TermKind = 'TIER' | 'CATEGORY' | 'SERVICE';

export interface StoredTerm {
  kind: TermKind;
  code: string;
  parentCode: string | null;
  position: number;
  names: Names;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    terms: Omit<StoredTerm, 'names'> & { names: Json<Names> };
  }
}

/** Each kind's terms by code, in order. For tiers, the order is the ranking. */
export type Vocabulary = Record<TermKind, Map<string, StoredTerm>>;

export async function loadVocabulary(db: Db): Promise<Vocabulary> {
  const vocabulary: Vocabulary = { TIER: new Map(), CATEGORY: new Map(), SERVICE: new Map() };
  for (const term of await db.selectFrom('terms').selectAll().orderBy('position').orderBy('code').execute()) {
    vocabulary[term.kind].set(term.code, term);
  }
  return vocabulary;
}

export function termIn(vocabulary: Vocabulary, kind: TermKind, code: string, language: string): Term {
  return { code, name: nameIn(vocabulary[kind].get(code)?.names ?? { en: code }, language) };
}

/** The category and those above it. */
export function withParents(vocabulary: Vocabulary, category: string): string[] {
  const parent = vocabulary.CATEGORY.get(category)?.parentCode;
  return parent ? [category, ...withParents(vocabulary, parent)] : [category];
}

/** Adds a term at the end of its vocabulary, unless its code is there. Codes are upper case, without commas. */
export async function addTerm(tx: Tx, kind: TermKind, code: string, names: Names): Promise<void> {
  const position = sql<number>`(select coalesce(max(position), 0) + 1 from terms where kind = ${kind})`;
  await tx
    .insertInto('terms')
    .values({ kind, code, position, names: JSON.stringify(names) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
