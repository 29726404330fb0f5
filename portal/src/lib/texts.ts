import i18next, { type BackendModule } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import { api } from '../api/client.ts';

/** Each language by its own name. */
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
export const LANGUAGE_OPTIONS = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));

/** Of several keys, the first that has a text is used. `count` picks the plural form. */
export type Translate = (key: string | string[], values?: Record<string, unknown>) => string;

const STORAGE_KEY = 'dealerhub.language';

const isLanguage = (code: string | null | undefined): code is Language => Object.hasOwn(LANGUAGES, code ?? '');
export const bundleOf = (feature?: string): string => (feature ? `portal-${feature}` : 'portal');

const backend: BackendModule = {
  type: 'backend',
  init() {},
  read(language, bundleName, done) {
    api.get('/v1/resource/bundle/{bundleName}', { path: { bundleName }, query: { language } }).then(
      (texts) => done(null, texts),
      // `true` asks for another try.
      (error) => done(error, true),
    );
  },
};

i18next.on('languageChanged', (language) => {
  document.documentElement.lang = language;
});

export const textsReady: Promise<unknown> = i18next
  .use(backend)
  .use(initReactI18next)
  .init({
    lng:
      [localStorage.getItem(STORAGE_KEY), ...navigator.languages.map((tag) => tag.slice(0, 2))].find(isLanguage) ??
      'en',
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
    },
  });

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

export const useLanguage = (): Language => useTranslation().i18n.language as Language;

export function useRoleName(): (role: string) => string {
  const { t } = useTranslation('roles');
  return (role) => t(role);
}
