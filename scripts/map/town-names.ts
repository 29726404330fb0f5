import { EXONYM_LANGUAGES, EXONYMS } from './exonyms.ts';

export const LABEL_LANGUAGES = ['en', ...EXONYM_LANGUAGES, 'ja'];

interface Town {
  name: string;
  countryCode: string;
  alternateNames: string[];
}

const KATAKANA = /^[\p{Script=Katakana}ー・＝]+$/u;
const JAPANESE = /^[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]+$/u;

/** GeoNames' alternate names carry no language, but their script gives the Japanese ones away. */
function japaneseName({ countryCode, alternateNames }: Town): string | undefined {
  if (countryCode !== 'JP') return alternateNames.find((name) => KATAKANA.test(name));
  const written = alternateNames.filter((name) => JAPANESE.test(name));
  // The municipality's full name, unlike a bare one, cannot be a Chinese spelling.
  return written.findLast((name) => /[市区町村都]$/.test(name)) ?? written.at(-1);
}

/** A town's `name`, and a `name:<language>` for each language that calls it something else. */
export function townNames(town: Town): Record<string, string> {
  const names: Record<string, string> = { name: town.name };
  const exonyms = EXONYMS[`${town.countryCode} ${town.name}`]?.split('|') ?? [];
  exonyms.forEach((name, index) => {
    if (name) names[`name:${EXONYM_LANGUAGES[index]}`] = name;
  });
  const japanese = japaneseName(town);
  return japanese ? { ...names, 'name:ja': japanese } : names;
}
