import { EXONYM_LANGUAGES, EXONYMS } from './exonyms.ts';

export const LABEL_LANGUAGES = ['en', ...EXONYM_LANGUAGES, 'ja'];

interface Town {
  name: string;
  countryCode: string;
  alternateNames: string[];
}

const KATAKANA = /^[\p{Script=Katakana}ー・＝]+$/u;
const JAPANESE = /^[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]+$/u;

/** The kanji of everyday use, which are the first level of JIS X 0208. */
const EVERYDAY_KANJI = new Set(
  Array.from({ length: 0x9872 - 0x889f + 1 }, (_, index) => 0x889f + index).map((code) =>
    new TextDecoder('shift_jis').decode(Uint8Array.of(code >> 8, code & 0xff)),
  ),
);

/** A Japanese town's names include Chinese and pre-war spellings (横滨, 廣島), which must not become its label. */
function withoutForeignKanji(names: string[]): string[] {
  const kanjiOf = (name: string): string[] => name.match(/\p{Unified_Ideograph}/gu) ?? [];
  const everyday = names.filter((name) => kanjiOf(name).every((kanji) => EVERYDAY_KANJI.has(kanji)));
  return everyday.some((name) => kanjiOf(name).length > 0) ? everyday : names;
}

/** GeoNames' alternate names carry no language, but their script gives the Japanese ones away. */
function japaneseName({ countryCode, alternateNames }: Town): string | undefined {
  if (countryCode !== 'JP') return alternateNames.find((name) => KATAKANA.test(name));
  const written = withoutForeignKanji(alternateNames).filter((name) => JAPANESE.test(name));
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
