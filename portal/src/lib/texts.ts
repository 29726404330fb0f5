import i18next, { type BackendModule } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import { api } from '../api/client.ts';
import { isOutage } from '../api/problem.ts';
import { createStore } from './store.ts';

/** Each shipped language by its own name. `useLanguageOptions` also knows those that a brand has added. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  nl: 'Nederlands',
  fr: 'Français',
  it: 'Italiano',
  es: 'Español',
  pl: 'Polski',
  ja: '日本語',
} as const;
export type Language = keyof typeof LANGUAGES;
export const ALL_LANGUAGES = [
  ...Object.keys(LANGUAGES),
  ...'ar bg cs da fi he hi hu id ko ms pt ro ru sk sv th tr uk vi zh'.split(' '),
];

/** Of several keys, the first that has a text is used. `count` picks the plural form. */
export type Translate = (key: string | string[], values?: Record<string, unknown>) => string;

const STORAGE_KEY = 'dealerhub.language';

export const isShipped = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);
export const isLanguage = (code: string | null | undefined): code is string => ALL_LANGUAGES.includes(code ?? '');
const bundleOf = (feature?: string): string => (feature ? `portal-${feature}` : 'portal');

/** The brand whose edits the texts have. Unset, it is the installation's default brand. */
export const textBrand = createStore<string | undefined>(undefined);

let headers: Record<string, string> | undefined;

const OUTAGE_PAUSE_MS = 3000;

const read: BackendModule['read'] = (language, bundleName, done) => {
  const query = { language, brand: textBrand.get() };
  api.get('/v1/resource/bundle/{bundleName}', { path: { bundleName }, query, headers }).then(
    (texts) => done(null, texts),
    (error) => {
      // After a few more tries, which `true` asks for, i18next would give up, and the page would show keys for good.
      if (isOutage(error)) setTimeout(read, OUTAGE_PAUSE_MS, language, bundleName, done);
      else done(error, true);
    },
  );
};

const backend: BackendModule = { type: 'backend', init() {}, read };

i18next.on('languageChanged', (language) => {
  document.documentElement.lang = language;
  document.documentElement.dir = i18next.dir(language);
});

export function startTexts(brand: string | undefined): Promise<unknown> {
  textBrand.set(brand);
  const stored = localStorage.getItem(STORAGE_KEY);
  return i18next
    .use(backend)
    .use(initReactI18next)
    .init({
      lng: isLanguage(stored) ? stored : (navigator.languages.map((tag) => tag.slice(0, 2)).find(isShipped) ?? 'en'),
      // The server already fills in English.
      fallbackLng: false,
      ns: 'portal',
      defaultNS: 'portal',
      fallbackNS: 'portal',
      keySeparator: false,
      nsSeparator: false,
      interpolation: {
        prefix: '{',
        suffix: '}',
        escapeValue: false,
        // No text can hold this, so a `$t(…)` that an editor types stays text.
        nestingPrefix: '{{',
      },
      react: { bindI18n: 'languageChanged reloaded' },
    });
}

async function reloadTexts(): Promise<void> {
  await i18next.reloadResources(Object.keys(i18next.store.data));
  i18next.emit('reloaded');
}

export async function showTextsOf(brand: string | undefined): Promise<void> {
  if (!brand || brand === textBrand.get()) return;
  textBrand.set(brand);
  await reloadTexts();
}

/** For somebody who edits texts. From now on, this page does without the browser's copies of them. */
export function renewTexts(): Promise<void> {
  headers = { 'cache-control': 'no-cache' };
  return reloadTexts();
}

export const loadTexts = (feature?: string): Promise<void> => i18next.loadNamespaces(bundleOf(feature));

export async function setLanguage(language: string | null | undefined): Promise<void> {
  if (!isLanguage(language)) return;
  localStorage.setItem(STORAGE_KEY, language);
  if (language !== i18next.language) await i18next.changeLanguage(language);
}

/** The texts of `locales/portal-<feature>`, and behind them the common ones of `locales/portal`. */
export const useT = (feature?: string): Translate => useTranslation(bundleOf(feature)).t as Translate;

/** The common texts, for code outside components. */
export const commonText: Translate = (key, values) => i18next.t(key, values ?? {});

export const useLanguage = (): string => useTranslation().i18n.language;

export function useRoleName(): (role: string) => string {
  const { t } = useTranslation('roles');
  return (role) => t(role);
}
