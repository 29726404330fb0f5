import type { VNode } from 'preact';
import { changeLanguage } from '../shell/settings.ts';
import { remember } from '../storage.ts';
import { useWidget } from '../widget.ts';

function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export const LanguageOptions = ({ languages }: { languages: string[] }): VNode => (
  <>
    {languages.map((code) => (
      <option key={code} value={code} lang={code}>
        {ownName(code)}
      </option>
    ))}
  </>
);

export function LanguageSwitch(): VNode | null {
  const { widget, t, locator, language } = useWidget();
  if (locator.languages.length < 2) return null;

  function choose(chosen: string): void {
    remember('language', chosen);
    void changeLanguage(widget, chosen);
  }

  return (
    <select aria-label={t('footer.language')} value={language} onChange={(event) => choose(event.currentTarget.value)}>
      <LanguageOptions languages={[...new Set([...locator.languages, language])]} />
    </select>
  );
}
