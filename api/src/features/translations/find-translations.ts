import { englishTexts, loadEdits } from '../../core/brand-texts.ts';
import { EDITABLE_LANGUAGES } from '../../core/languages.ts';
import { generalFormOf, keysOf, readBundle, stemOf, textIn } from '../../core/texts.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { AREAS, type Area, areaOf, bundlesOf, EDITABLE_BUNDLES, sourcesOf } from './bundles.ts';
import { placeholdersOf } from './placeholders.ts';
import type { Overview, Place, Translation } from './schemas.ts';

export interface Criteria {
  languages: readonly string[];
  area?: Area;
  bundleName?: string;
  key?: string;
  status?: Translation['status'];
  q?: string;
}

type Edits = Awaited<ReturnType<typeof loadEdits>>;

function translationsOf(edits: Edits, bundleName: string, language: string): Translation[] {
  const edited = new Map(edits.filter((edit) => edit.language === language).map((edit) => [edit.key, edit]));
  const english = englishTexts(edits, bundleName);
  const original = readBundle(bundleName, 'en');
  const shippedTexts = readBundle(bundleName, language);
  return keysOf(bundleName, language)
    .sort()
    .flatMap((key): Translation | [] => {
      const source = textIn(english, key);
      if (!source) return [];
      const edit = edited.get(key);
      const shipped = textIn(shippedTexts, key) ?? null;
      const withoutEdit = shipped ? 'SHIPPED' : 'MISSING';
      return {
        id: `${bundleName}:${key}`,
        bundleName,
        resourcekey: key,
        language,
        source,
        resource: edit?.text ?? shipped,
        status: edit ? (edit.byMachine ? 'MACHINE' : 'EDITED') : withoutEdit,
        shipped,
        // English may spell out a "one" that in Russian also stands for 21.
        placeholders: placeholdersOf(original[generalFormOf(key)] ?? original[key] ?? ''),
      };
    });
}

function hasWords({ id, source, resource }: Translation, words: string[]): boolean {
  const text = `${id} ${source} ${resource ?? ''}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

/** In the order of bundle, language and key. The shipped texts are files, so all matching is done here. */
export async function findTranslations(db: Db, brandId: number, criteria: Criteria): Promise<Translation[]> {
  const { languages, area, bundleName, key, status, q } = criteria;
  const sources = bundleName ? sourcesOf(bundleName) : undefined;
  const bundles = EDITABLE_BUNDLES.filter(
    (name) => (!sources || sources.bundles.includes(name)) && (!area || areaOf(name) === area),
  );
  if (bundles.length === 0) return [];
  const edits = groupBy(await loadEdits(db, brandId, bundles, languages), ({ bundle }) => bundle);
  const words = q?.toLowerCase().split(/\s+/);
  const matches = (own: Translation): boolean =>
    (!sources || sources.holds(own.resourcekey)) &&
    (!key || key === own.resourcekey || key === stemOf(own.resourcekey)) &&
    (!status || status === own.status) &&
    (!words || hasWords(own, words));
  return bundles.flatMap((name) =>
    languages.flatMap((language) => translationsOf(edits.get(name) ?? [], name, language).filter(matches)),
  );
}

export async function getTranslation(db: Db, brandId: number, place: Place): Promise<Translation> {
  const { bundleName, resourcekey: key, language } = place;
  const found = await findTranslations(db, brandId, { languages: [language], bundleName, key });
  const translation = found.find(({ resourcekey }) => resourcekey === key);
  if (!translation) throw notFound('text');
  return translation;
}

export async function surveyLanguage(
  db: Db,
  brandId: number,
  language: string,
): Promise<Omit<Overview, 'machineTranslation'>> {
  const all = await findTranslations(db, brandId, { languages: [language] });
  const byArea = groupBy(all, ({ bundleName }) => areaOf(bundleName));
  const areas = AREAS.map((area) => {
    const texts = byArea.get(area) ?? [];
    const missing = texts.filter(({ status }) => status === 'MISSING').length;
    return { area, bundles: bundlesOf(area), total: texts.length, missing };
  });
  return { languages: [...EDITABLE_LANGUAGES], areas };
}
