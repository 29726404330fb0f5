/** The languages that ship with translations. Any other falls back to English, text by text. */
export const LANGUAGES = ['en', 'de', 'nl', 'fr', 'it', 'es', 'pl', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A brand may fill these in itself. */
export const ADDABLE_LANGUAGES = 'ar bg cs da fi he hi hu id ko ms pt ro ru sk sv th tr uk vi zh'.split(' ');
export const EDITABLE_LANGUAGES: string[] = [...LANGUAGES, ...ADDABLE_LANGUAGES];

/** Country codes that older clients send for a language. */
export const LANGUAGE_ALIASES = new Map([
  ['cz', 'cs'],
  ['dk', 'da'],
  ['se', 'sv'],
]);

export const isEditable = (language: string): boolean => EDITABLE_LANGUAGES.includes(language);

/** The fonts of PDFs cover Latin, Cyrillic and Japanese. */
export const isPrintable = (language: string): boolean => !['ar', 'he', 'hi', 'ko', 'th', 'zh'].includes(language);

export const directionOf = (language: string): 'ltr' | 'rtl' => (['ar', 'he'].includes(language) ? 'rtl' : 'ltr');

/** A name in several languages, keyed by language code. */
export type Names = Record<string, string>;

export const shippedLanguage = (language: string): Language => LANGUAGES.find((code) => code === language) ?? 'en';

export const nameIn = (names: Names, language: string): string =>
  names[language] ?? names.en ?? Object.values(names)[0] ?? '';

/** The language that people in a country most likely read. */
export const spokenIn = (country: string): string => new Intl.Locale('und', { region: country }).maximize().language;

/** That language if it ships, or English. */
export const languageOfCountry = (country: string): Language => shippedLanguage(spokenIn(country));
