// A brand's edits, laid over the shipped texts. They are read for each use, so no server holds stale ones.
import type { Db } from '../platform/database/db.ts';
import { ADDABLE_LANGUAGES, isEditable, isPrintable, LANGUAGES, shippedLanguage } from './languages.ts';
import { type Bundle, keysOf, readBundle, type Translate, textIn, translatorOf, type Values } from './texts.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    translations: { brandId: number; bundle: string; language: string; key: string; text: string; byMachine: boolean };
  }
}

export interface Edit {
  bundle: string;
  language: string;
  key: string;
  text: string;
}

/** The edits in these languages and in English, which stands in for missing texts. */
export const loadEdits = (db: Db, brandId: number, bundles: string[], languages: readonly string[]) =>
  db
    .selectFrom('translations')
    .select(['bundle', 'language', 'key', 'text', 'byMachine'])
    .where('brandId', '=', brandId)
    .where('bundle', 'in', bundles)
    .where('language', 'in', ['en', ...languages])
    .execute();

const editedTexts = (edits: Edit[], name: string, language: string): Bundle =>
  Object.fromEntries(
    edits.filter((edit) => edit.bundle === name && edit.language === language).map(({ key, text }) => [key, text]),
  );

export const englishTexts = (edits: Edit[], name: string): Bundle => ({
  ...readBundle(name, 'en'),
  ...editedTexts(edits, name, 'en'),
});

/** Each text is the brand's own, else the shipped one, else the English one. */
export function bundleWith(edits: Edit[], name: string, wanted: string): Bundle {
  const language = isEditable(wanted) ? wanted : 'en';
  const edited = editedTexts(edits, name, language);
  const shipped = readBundle(name, language);
  const english = englishTexts(edits, name);
  return Object.fromEntries(
    keysOf(name, language).map((key) => [key, edited[key] ?? textIn(shipped, key) ?? textIn(english, key) ?? key]),
  );
}

export interface Texts {
  /** The one that was asked for or, if the bundle has nothing in it, English. */
  language: string;
  text: Translate;
}

/** `shared` fills placeholders in all of the texts. */
export async function loadTexts(
  db: Db,
  brandId: number,
  name: string,
  wanted: string,
  shared: Values = {},
): Promise<Texts> {
  const edits = await loadEdits(db, brandId, [name], [wanted]);
  const language = edits.some((edit) => edit.language === wanted) ? wanted : shippedLanguage(wanted);
  const translate = translatorOf(bundleWith(edits, name, language));
  return { language, text: (key, values) => translate(key, { ...shared, ...values }) };
}

/** For a PDF, whose fonts lack some scripts. */
export const loadPrintedTexts: typeof loadTexts = (db, brandId, name, wanted, shared) =>
  loadTexts(db, brandId, name, isPrintable(wanted) ? wanted : 'en', shared);

/** The shipped languages, and those in which the brand has a text in one of these bundles. */
export async function offeredLanguages(db: Db, brandId: number, bundles: string[]): Promise<string[]> {
  const added = await db
    .selectFrom('translations')
    .select('language')
    .distinct()
    .where('brandId', '=', brandId)
    .where('bundle', 'in', bundles)
    .where('language', 'in', ADDABLE_LANGUAGES)
    .orderBy('language')
    .execute();
  return [...LANGUAGES, ...added.map(({ language }) => language)];
}
