import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../platform/package-files.ts';
import { shippedLanguage } from './languages.ts';

export type Bundle = Record<string, string>;
export type Values = Record<string, string | number>;
export type Translate = (key: string, values?: Values) => string;

export const BUNDLE_NAMES: string[] = readdirSync(packagePath('locales')).sort();
export const PLACEHOLDER = /\{(\w+)\}/g;

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;

const loaded = new Map<string, Bundle>();

/** The texts that ship in exactly this language. */
export function readBundle(name: string, language: string): Bundle {
  const file = `locales/${name}/${language}.json`;
  const bundle =
    loaded.get(file) ?? (existsSync(packagePath(file)) ? JSON.parse(readFileSync(packagePath(file), 'utf8')) : {});
  loaded.set(file, bundle);
  return bundle;
}

/** `found` for the plural form `found_few`. */
export const stemOf = (key: string): string => key.replace(PLURAL_FORM, '');

export const generalFormOf = (key: string): string => key.replace(PLURAL_FORM, '_other');

/** A plural form without a text of its own takes the general one. */
export const textIn = (bundle: Bundle, key: string): string | undefined => bundle[key] ?? bundle[generalFormOf(key)];

/** A bundle's keys, with the plural forms that the language has: Japanese has one, and Arabic six. */
export function keysOf(name: string, language: string): string[] {
  const english = readBundle(name, 'en');
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const keys = Object.keys(english).flatMap((key) => {
    const stem = stemOf(key);
    // The portal takes a `_zero` in any language.
    if (stem === key || key.endsWith('_zero') || !english[`${stem}_other`]) return key;
    return forms.map((form) => `${stem}_${form}`);
  });
  return [...new Set(keys)];
}

/** A bundle's shipped texts in a language, with English for what it lacks. */
export const textsOf = (name: string, language: string): Bundle => ({
  ...readBundle(name, 'en'),
  ...readBundle(name, shippedLanguage(language)),
});

export const translatorOf =
  (texts: Bundle): Translate =>
  (key, values = {}) =>
    (texts[key] ?? key).replace(PLACEHOLDER, (placeholder, field) => String(values[field] ?? placeholder));

/** Knows only the shipped texts, as the headers of spreadsheets must. What a brand says comes from `loadTexts`. */
export const translator = (name: string, language: string): Translate => translatorOf(textsOf(name, language));
