import { distanceKm } from '../../platform/sphere.ts';
import { nameKey, withoutQualifier } from './place-format.ts';
import { findState } from './states.ts';
import { isWithinReach, type Match, namesStartingWith, townsCalled, townsNamed } from './town-index.ts';
import type { Town } from './towns.ts';

/** A town is a rival of one up to this many times its size, as Portland in Maine is of Portland in Oregon. */
const RIVAL_RATIO = 15;
/** Namesakes this close are one place that the data lists twice. */
const SAME_PLACE_KM = 5;
const SUBURB_KM = 12;
/** A smaller town with a qualifier that we don't know is as likely to be a namesake that the data lacks. */
const INHABITANTS_WITHOUT_NAMESAKES = 5000;
/** Words after the name of a town this large are taken for one of its districts, even if we don't know it. */
const INHABITANTS_WITH_DISTRICTS = 20_000;
/** `Munster` may be Münster typed without its umlaut, but the town that is spelt so deserves a mention. */
const EXACT_SPELLING_BONUS = 2;
const MOST_WORDS = 10;

/** Whether each typed word starts a word of the name, in order: `a m` and `main` abbreviate `am main`. */
function abbreviates(typed: string[], name: string[]): boolean {
  let matched = 0;
  for (const word of name) if (matched < typed.length && word.startsWith(typed[matched] as string)) matched++;
  return matched === typed.length;
}

function byAbbreviation(country: string, [first = '', ...rest]: string[]): Match[] {
  if (rest.length === 0) return [];
  const namedByFirst = new Set(townsCalled(country, first).map(({ town }) => town));
  return namesStartingWith(country, `${first} `).filter(({ key, town }) => {
    const tail = key.split(' ').slice(1);
    // `San J` is only the start of a name, unlike `Frankfurt O`, whose first word names the town by itself.
    return abbreviates(rest, tail) && (tail[0] === rest[0] || namedByFirst.has(town));
  });
}

/** Each way to cut the words in two, the longest first part first. */
const cuts = (words: string[]): [string, string][] =>
  words.slice(1).map((_, index) => [words.slice(0, -index - 1).join(' '), words.slice(-index - 1).join(' ')]);

const isPartOf = (part: Town, town: Town): boolean =>
  part.population < town.population && (part.isDistrict || distanceKm(part, town) <= SUBURB_KM);

/** `Hamburg-Altona` means the district, and `Halle (Hameln)` the Halle that is near Hameln. */
function byNeighbour(country: string, text: string, words: string[]): Match[] {
  return cuts(words).flatMap(([head, tail]) => {
    const neighbours = townsCalled(country, tail.replace(/^(?:ot|bei|b|near) /, ''));
    return townsNamed(country, head).flatMap((match) => {
      const other = neighbours.find(({ town }) => town !== match.town && isWithinReach(town, match.town));
      if (!other) return [];
      return !text.includes('(') && isPartOf(other.town, match.town) ? other : match;
    });
  });
}

function byLeadingName(country: string, text: string, words: string[]): Match[] {
  const unqualified = townsNamed(country, nameKey(withoutQualifier(text)));
  if ((unqualified[0]?.weight ?? 0) >= (text.includes(',') ? 1 : INHABITANTS_WITHOUT_NAMESAKES)) return unqualified;
  for (const [head] of cuts(words)) {
    const matches = townsCalled(country, head);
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

const reweigh = (match: Match, text: string): Match =>
  match.town.name.toLowerCase() === text.toLowerCase()
    ? { ...match, weight: match.weight * EXACT_SPELLING_BONUS }
    : match;

function* readings(country: string, text: string, loosely: boolean): Generator<Match[]> {
  const words = nameKey(text).split(' ').slice(0, MOST_WORDS);
  const whole = byWholeName(country, words);
  if (whole) return yield whole;
  yield byAbbreviation(country, words);
  yield byNeighbour(country, text, words);
  if (loosely) yield byLeadingName(country, text, words);
}

/**
 * Every town that the text can mean, likeliest first. With `loosely`, words that we don't know may follow the name.
 */
export function matchTowns(country: string, text: string, state: string | undefined, loosely: boolean): Match[] {
  for (const reading of readings(country, text, loosely)) {
    const matches = reading.filter(({ town }) => !state || town.state === state);
    if (matches.length > 0) return matches.map((match) => reweigh(match, text)).sort((a, b) => b.weight - a.weight);
  }
  return [];
}

const isSamePlace = (a: Town, b: Town): boolean => a.state === b.state && distanceKm(a, b) <= SAME_PLACE_KM;

/** The likeliest town alone if it has no rival, and else every town that goes by the name. */
export function candidatesAmong(matches: Match[]): Town[] {
  const distinct: Match[] = [];
  for (const match of matches) {
    if (!distinct.some(({ town }) => isSamePlace(town, match.town))) distinct.push(match);
  }
  const isRival = ({ weight }: Match): boolean => weight * RIVAL_RATIO >= (distinct[0]?.weight ?? 0);
  const isAmbiguous = distinct.filter(isRival).length > 1;
  return distinct.filter((match) => isRival(match) || (isAmbiguous && !match.isAlternate)).map(({ town }) => town);
}
