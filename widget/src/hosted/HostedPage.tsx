import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { SERVER } from '../api.ts';
import { ConsentBanner } from '../consent/ConsentBanner.tsx';
import { servicesOf } from '../consent/consent.ts';
import { askedMode } from '../translation-mode/asked-mode.ts';
import { lazy } from '../ui/lazy.tsx';
import { OutsideLink } from '../ui/OutsideLink.tsx';
import { addStyles } from '../ui/styles.ts';
import { useWidget } from '../widget.ts';
import css from './hosted.css?inline';
import { LanguageSwitch } from './LanguageSwitch.tsx';

addStyles(css);

const TranslationMode = lazy(async () => (await import('../translation-mode/TranslationMode.tsx')).TranslationMode);

/** Another site's page has no sign-in of ours. */
const mode = SERVER === `${location.origin}/` && askedMode(location.search);

/** What a page of its own needs around the locator. */
export function HostedPage(): VNode {
  const { widget, t, locator, language } = useWidget();
  const asks = widget.options.consent !== 'external' && servicesOf(locator).length > 0;

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <>
      {asks && <ConsentBanner />}
      <footer class="page-foot">
        <LanguageSwitch />
        {(['imprint', 'privacy', 'terms', 'portal'] as const).map((name) => (
          <OutsideLink key={name} href={locator.links[name]}>
            {t(`footer.${name}`)}
          </OutsideLink>
        ))}
        {asks && (
          <button type="button" onClick={() => widget.set({ dialog: 'consent' })}>
            {t('consent.settings')}
          </button>
        )}
        <p>
          © {new Date().getFullYear()} {locator.brand.name} · {t('footer.version', { version: locator.version })}
        </p>
      </footer>
      {mode && <TranslationMode mode={mode} />}
    </>
  );
}
