import { distance } from 'fastest-levenshtein';
import { fold } from '../../platform/text.ts';
import type { StoredTerm, Vocabulary } from '../vocabularies/vocabulary.ts';
import type { Entry } from './entry.ts';

const WEIGHTS = { name: 0.4, categories: 0.2, services: 0.1, street: 0.2, nr: 0.1 };

/** The share of a word's letters that may be wrong. */
const THRESHOLD = 0.45;

/** How well a folded text holds one word of the query: 0 is not at all. */
type WordMatcher = (text: string) => number;

function remembering(compute: (text: string) => number): (text: string) => number {
  const known = new Map<string, number>();
  return (text) => {
    const result = known.get(text) ?? compute(text);
    known.set(text, result);
    return result;
  };
}

function asTyped(word: string): WordMatcher {
  // Compounds and Japanese hide words inside others, but `1` or `am` inside a word means nothing.
  const mayBeInside = !/^([a-z]{1,2}|\d.*)$/.test(word);
  return (text) => {
    if (!text.includes(word)) return 0;
    const words = text.split(' ');
    if (words.includes(word)) return 1;
    if (words.some((other) => other.startsWith(word))) return 0.9;
    return mayBeInside ? 0.7 : 0;
  };
}

function withTypos(word: string): WordMatcher {
  const exactly = asTyped(word);
  if (word.length < 4 || /\d/.test(word)) return exactly;
  const likeness = remembering((other) => {
    const starts = [-1, 0, 1].map((extra) => other.slice(0, word.length + extra));
    const error = Math.min(...starts.map((start) => distance(word, start))) / word.length;
    return error <= THRESHOLD ? 1 - error : 0;
  });
  return (text) => exactly(text) || Math.max(...text.split(' ').map(likeness));
}

function termScorer(terms: Map<string, StoredTerm>, matches: WordMatcher): (codes: string[]) => number {
  const scoreOf = remembering((code) => matches(fold(Object.values(terms.get(code)?.names ?? {}).join(' '))));
  return (codes) => codes.reduce((best, code) => Math.max(best, scoreOf(code)), 0);
}

/** Scores stores against the words of a query. Each word must be in some field, or the score is 0. */
export function textScorer(query: string, vocabulary: Vocabulary, forgiveTypos: boolean): (entry: Entry) => number {
  const wordScorers = [...new Set(fold(query).split(' '))].map((word) => {
    const matches = forgiveTypos ? withTypos(word) : asTyped(word);
    const inCategories = termScorer(vocabulary.CATEGORY, matches);
    const inServices = termScorer(vocabulary.SERVICE, matches);
    return (entry: Entry): number =>
      WEIGHTS.name * matches(entry.foldedName) +
      WEIGHTS.categories * inCategories(entry.facets.categories) +
      WEIGHTS.services * inServices(entry.facets.services) +
      WEIGHTS.street * matches(entry.foldedStreet) +
      WEIGHTS.nr * matches(entry.foldedNr);
  });
  return (entry) => {
    let total = 0;
    for (const scoreWord of wordScorers) {
      const score = scoreWord(entry);
      if (score === 0) return 0;
      total += score;
    }
    return total;
  };
}
