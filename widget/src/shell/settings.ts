import { get } from '../api.ts';
import type { LocatorOptions } from '../public-types.ts';
import { runSearch } from '../search/run-search.ts';
import type { Settings } from '../state.ts';
import { recall } from '../storage.ts';
import type { Widget } from '../widget.ts';

const languageOf = (tag?: string | null): string | undefined => tag?.toLowerCase().match(/^[a-z]{2,3}(?![a-z])/)?.[0];

async function loadSettings({ brand, config }: LocatorOptions, wanted: string, signal: AbortSignal): Promise<Settings> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const [locator, texts] = await Promise.all([
    get('/v1/consumer/locator', { brand, config, language: wanted, timeZone }, signal),
    get('/v1/resource/bundle/{bundleName}', { bundleName: 'widget', brand, config, language: wanted }, signal),
  ]);
  // The server knows that `cz` means `cs`.
  const { language } = locator;
  const regional = navigator.languages.map((tag) => tag.match(/^[a-z]+-[A-Z]{2}\b/)?.[0]);
  return { locator, texts, language, locale: regional.find((tag) => languageOf(tag) === language) ?? language };
}

/** Speaks the element's language, else the page's, else the browser's, else the brand's. */
export async function firstSettings(host: Element, options: LocatorOptions, signal: AbortSignal): Promise<Settings> {
  const demanded = languageOf(options.language);
  if (demanded) return loadSettings(options, demanded, signal);

  const chosenBefore = options.hosted ? recall<string>('language') : undefined;
  const wishes = [chosenBefore, host.closest('[lang]')?.getAttribute('lang'), ...navigator.languages].flatMap(
    (tag) => languageOf(tag) ?? [],
  );
  const guess = await loadSettings(options, wishes[0] ?? 'en', signal);
  const language =
    wishes.find((wish) => guess.locator.languages.includes(wish)) ??
    (await get('/v1/consumer/locator', { brand: options.brand, config: options.config }, signal)).language;
  return language === guess.language ? guess : loadSettings(options, language, signal);
}

export async function changeLanguage(widget: Widget, tag: string): Promise<void> {
  const signal = widget.takeTurn('language');
  try {
    widget.set(await loadSettings(widget.options, languageOf(tag) ?? 'en', signal));
    await runSearch(widget, { page: widget.state.page, selected: widget.state.selected });
  } catch {
    if (!signal.aborted) widget.set({ problem: 'problem.general' });
  }
}
