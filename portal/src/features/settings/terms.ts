import type { PathValues, Schemas } from '../../api/types.ts';

export type Term = Schemas['VocabularyTerm'];
export type Vocabulary = PathValues<'get', '/v1/vocabularies/{vocabulary}/terms'>['vocabulary'];

export const nameOf = ({ names, code }: Term, language: string): string =>
  names[language] ?? names.en ?? Object.values(names)[0] ?? code;

export const childrenOf = (terms: Term[], parentCode: string | null): Term[] =>
  terms.filter((term) => term.parentCode === parentCode);

/** The terms below a parent, each followed by those below it. */
export const asTree = (terms: Term[], parentCode: string | null = null, depth = 0): { term: Term; depth: number }[] =>
  childrenOf(terms, parentCode).flatMap((term) => [{ term, depth }, ...asTree(terms, term.code, depth + 1)]);

/** All codes in the order of the tree, once two terms have changed places. */
export function codesAfterSwap(terms: Term[], one: Term, other: Term): string[] {
  const swapped = terms.map((term) => (term === one ? other : term === other ? one : term));
  return asTree(swapped).map(({ term }) => term.code);
}
