import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import { fold } from '../../../platform/text.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Mail providers and platforms, whose domain says nothing about the company. Most have one in each country. */
const PROVIDERS = words(`
  gmail googlemail yahoo ymail hotmail outlook live msn icloud aol gmx proton protonmail pm zoho yandex t-online
  freenet arcor posteo mailbox bluewin aon a1 orange wanadoo sfr laposte free libero virgilio alice tiscali telefonica
  ziggo kpnmail hetnet planet xs4all telenet skynet wp o2 onet interia btinternet sky comcast att verizon sbcglobal
  bigpond optusnet docomo ezweb softbank nifty web mail email me mac qq facebook instagram linkedin google sites.google
  maps.google`);
const PROVIDER_DOMAIN = new RegExp(
  `^(${PROVIDERS.join('|').replaceAll('.', '\\.')})(\\.(com?|net?|org))?\\.[a-z]{2,3}$`,
);

const LEGAL_FORMS = new Set(
  words(`gmbh mbh ag kg ohg gbr ug ek co inh und and the ltd limited plc llc llp inc corp company pty bv nv vof sa sas
    sarl eurl srl spa snc sl slu sp zoo z oo kk`),
);
const JAPANESE_LEGAL_FORMS = /株式会社|有限会社|合同会社/g;

const STREET_WORDS: [RegExp, string][] = [
  [/(strasse|straat|street|\bst)\b/g, 'str'],
  [/\b(road)\b/g, 'rd'],
  [/\b(avenu|avenida|av|avda)\b/g, 'ave'],
  [/\b(boulevard|blvd)\b/g, 'bd'],
  [/\b(ulica|ul)\b/g, ''],
];

/** The company's own domains, from its e-mail addresses and its homepage. */
export function ownDomains(emails: string[], homepage: string | null): string[] {
  const host = homepage?.toLowerCase().replace('//www.', '//').split('/')[2];
  const domains = [...emails.map((email) => email.toLowerCase().split('@')[1]), host];
  return [...new Set(domains)].filter((domain): domain is string => !!domain && !PROVIDER_DOMAIN.test(domain));
}

/** Equal for `030 123456` in Germany and `+49 (0)30 123456`. */
export function phoneKey(phone: string, country: string): string {
  const number = parsePhoneNumberFromString(phone, isSupportedCountry(country) ? country : undefined);
  return number?.number ?? phone.replace(/\D/g, '');
}

/** Equal for `Hauptstraße 5 a` and `Haupt-Str.`, `5A`; empty without a house number. */
export function streetKey(street: string | null, nr: string | null): string {
  const line = fold(`${street ?? ''} ${nr ?? ''}`.replace(/(\d)\s+(?=\p{L}\b)/gu, '$1'));
  const parts = words(STREET_WORDS.reduce((text, [long, short]) => text.replace(long, short), line));
  const numbers = parts.filter((part) => /\d/.test(part));
  return street && numbers.length > 0 ? [...parts.filter((part) => !numbers.includes(part)), ...numbers].join('') : '';
}

export function nameWords(name: string): string[] {
  const plain = fold(name.replace(JAPANESE_LEGAL_FORMS, ' ').replace(/\b(\p{L})\.\s?(?=\p{L}\b)/gu, '$1'));
  return words(plain).filter((word) => word && !LEGAL_FORMS.has(word));
}

function letterPairs(parts: string[]): Set<string> {
  const text = parts.join('');
  return new Set(Array.from({ length: text.length - 1 }, (_, index) => text.slice(index, index + 2)));
}

/** The Sørensen–Dice coefficient: 1 for the same letters in the same order. */
function overlap(a: string[], b: string[]): number {
  const [ours, theirs] = [letterPairs(a), letterPairs(b)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size || 1);
}

/**
 * Names are alike if they differ in little more than spelling, or if one holds the other, which is more than a word
 * that many dealers nearby use. So `Linden Solar` is like `Solar Linden Berlin`, and not like `Wiesen Solar`.
 */
export function areAlike(a: string[], b: string[], isCommon: (word: string) => boolean): boolean {
  if (a.length === 0 || b.length === 0) return false;
  if (a.join('') === b.join('')) return true;
  const [onlyA, onlyB] = [a.filter((word) => !b.includes(word)), b.filter((word) => !a.includes(word))];
  if (onlyA.length > 0 && onlyB.length > 0) return overlap(onlyA, onlyB) >= 0.6 && overlap(a, b) >= 0.7;
  const shared = a.filter((word) => b.includes(word));
  return shared.length > 1 || shared.some((word) => word.length > 2 && !isCommon(word));
}
