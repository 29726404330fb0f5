import { distanceKm } from '../../platform/sphere.ts';
import { nameKey } from './place-format.ts';
import { findState } from './states.ts';
import { isWithinReach, type Match, namesStartingWith, townsNamed } from './town-index.ts';
import type { Town } from './towns.ts';

/** A town is a rival of one up to this many times its size: Portland, Maine is; Berlin, New Hampshire would not be. */
const RIVAL_RATIO = 15;
/** Namesakes this close are one place that the data lists twice. */
const SAME_PLACE_KM = 5;
/** Words after the name of a town this large are taken for one of its districts, even if we don't know it. */
const INHABITANTS_WITH_DISTRICTS = 20_000;
const MOST_WORDS = 10;

/** Whether each typed word starts a word of the name, in order: `a m` and `main` abbreviate `am main`. */
function abbreviates(typed: string[], name: string[]): boolean {
  let matched = 0;
  for (const word of name) if (matched < typed.length && word.startsWith(typed[matched] as string)) matched++;
  return matched === typed.length;
}

function byAbbreviation(country: string, [first, ...rest]: string[]): Match[] {
  if (rest.length === 0) return [];
  return namesStartingWith(country, `${first} `).filter(({ key, town }) => {
    const tail = key.split(' ').slice(1);
    // `San J` is only the start of a name, unlike `Frankfurt O`, whose first word names the town by itself.
    const isNamed = () => tail[0] === rest[0] || townsNamed(country, first ?? '').some((match) => match.town === town);
    return abbreviates(rest, tail) && isNamed();
  });
}

/** Each way to cut the words in two, the longest first part first. */
const cuts = (words: string[]): [string, string][] =>
  words.slice(1).map((_, index) => [words.slice(0, -index - 1).join(' '), words.slice(-index - 1).join(' ')]);

/** `Hamburg-Altona`, or `Halle (Hameln)`: of two neighbours, the smaller is meant. */
function byNeighbour(country: string, words: string[]): Match[] {
  return cuts(words).flatMap(([head, tail]) => {
    const neighbours = townsNamed(country, tail.replace(/^(?:ot|bei|b|near) /, ''));
    return townsNamed(country, head).flatMap((match) => {
      const other = neighbours.find(({ town }) => town !== match.town && isWithinReach(town, match.town));
      if (!other) return [];
      return other.town.isDistrict || other.town.population < match.town.population ? other : match;
    });
  });
}

function byLeadingName(country: string, text: string, words: string[]): Match[] {
  const beforeRemark = townsNamed(country, nameKey(text.replace(/[,(/].*/, '')));
  if (beforeRemark.length > 0) return beforeRemark;
  for (const [head] of cuts(words)) {
    const matches = townsNamed(country, head).filter(({ isAlternate }) => !isAlternate);
    if ((matches[0]?.weight ?? 0) >= INHABITANTS_WITH_DISTRICTS) return matches;
  }
  return [];
}

/** The towns of exactly this name, which may be followed by their state. Undefined if it has to be read more loosely. */
function byWholeName(country: string, words: string[]): Match[] | undefined {
  const whole = townsNamed(country, words.join(' '));
  if (whole.length > 0) return whole;
  for (const [head, tail] of cuts(words)) {
    const state = /\D/.test(tail) && findState(country, tail);
    const namesakes = state ? townsNamed(country, head) : [];
    if (namesakes.length === 0) continue;
    const inState = namesakes.filter(({ town }) => town.state === state);
    return inState.length > 0 ? inState : byAbbreviation(country, words);
  }
  return undefined;
}

function* readings(country: string, text: string, loosely: boolean): Generator<Match[]> {
  const words = nameKey(text).split(' ').slice(0, MOST_WORDS);
  const whole = byWholeName(country, words);
  if (whole) return yield whole;
  yield byAbbreviation(country, words);
  yield byNeighbour(country, words);
  if (loosely) yield byLeadingName(country, text, words);
}

/**
 * Every town that the text can mean, likeliest first. With `loosely`, words that we don't know may follow the name.
 */
export function matchTowns(country: string, text: string, state: string | undefined, loosely: boolean): Match[] {
  for (const reading of readings(country, text, loosely)) {
    const matches = reading.filter(({ town }) => !state || town.state === state);
    if (matches.length > 0) return matches.sort((a, b) => b.weight - a.weight);
  }
  return [];
}

/** The likeliest town alone if it has no rival, and else every town that goes by the name. */
export function candidatesAmong(matches: Match[]): Town[] {
  const distinct: Match[] = [];
  for (const match of matches) {
    if (distinct.every(({ town }) => distanceKm(town, match.town) > SAME_PLACE_KM)) distinct.push(match);
  }
  const isRival = ({ weight }: Match): boolean => weight * RIVAL_RATIO >= (distinct[0]?.weight ?? 0);
  const isAmbiguous = distinct.filter(isRival).length > 1;
  return distinct.filter((match) => isRival(match) || (isAmbiguous && !match.isAlternate)).map(({ town }) => town);
}
