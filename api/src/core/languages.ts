/** The languages that ship with translations. Any other falls back to English. */
export const LANGUAGES = ['en', 'de', 'nl', 'fr', 'it', 'es', 'pl', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A name in several languages, keyed by language code. */
export type Names = Record<string, string>;

export const shippedLanguage = (language: string): Language => LANGUAGES.find((code) => code === language) ?? 'en';

export const nameIn = (names: Names, language: string): string =>
  names[language] ?? names.en ?? Object.values(names)[0] ?? '';

/** The language that people in a country most likely read, or English. */
export const languageOfCountry = (country: string): Language =>
  shippedLanguage(new Intl.Locale('und', { region: country }).maximize().language);
