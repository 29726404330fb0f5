import { useGet } from '../api/queries.ts';
import { useStore } from './store.ts';
import { ALL_LANGUAGES, isShipped, LANGUAGES, textBrand, useLanguage } from './texts.ts';

export interface LanguageOption {
  value: string;
  label: string;
}

/** Empty inputs for a name in each language. */
export const NO_NAMES: Record<string, string> = Object.fromEntries(ALL_LANGUAGES.map((code) => [code, '']));

export function ownName(language: string): string {
  if (isShipped(language)) return LANGUAGES[language];
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export const languageOptions = (languages: string[]): LanguageOption[] =>
  [...new Set(languages)].map((value) => ({ value, label: ownName(value) }));

/** The shipped languages, those that the brand has added, the one on screen, and those that a record is `written` in. */
export function useLanguageOptions(written: string[] = []): LanguageOption[] {
  const offered = useGet('/v1/utils/languages', { query: { brand: useStore(textBrand) } }, { staleTime: 60_000 });
  const added = offered.data?.list.map(({ id }) => id) ?? [];
  return languageOptions([...Object.keys(LANGUAGES), ...added, useLanguage(), ...written]);
}

/** The same for the brand's locator, which may have other languages than its portal. */
export function useLocatorLanguageOptions(): LanguageOption[] {
  const locator = useGet('/v1/consumer/locator', { query: { brand: useStore(textBrand) } });
  return languageOptions([...Object.keys(LANGUAGES), ...(locator.data?.languages ?? []), useLanguage()]);
}
