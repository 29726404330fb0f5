import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../platform/package-files.ts';
import { shippedLanguage } from './languages.ts';

export type Bundle = Record<string, string>;
export type Translate = (key: string, values?: Record<string, string | number>) => string;

export const BUNDLE_NAMES: string[] = readdirSync(packagePath('locales'));

const loaded = new Map<string, Bundle>();

function readBundle(name: string, language: string): Bundle {
  const path = packagePath(`locales/${name}/${language}.json`);
  const bundle = loaded.get(path) ?? (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  loaded.set(path, bundle);
  return bundle;
}

/** A bundle's texts in a language, with English for what it lacks. */
export const textsOf = (name: string, language: string): Bundle => ({
  ...readBundle(name, 'en'),
  ...readBundle(name, shippedLanguage(language)),
});

export function translator(name: string, language: string): Translate {
  const texts = textsOf(name, language);
  return (key, values = {}) =>
    (texts[key] ?? key).replace(/\{(\w+)\}/g, (placeholder, field) => String(values[field] ?? placeholder));
}
