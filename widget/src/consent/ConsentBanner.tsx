import type { VNode } from 'preact';
import { useWidget } from '../widget.ts';
import { answerAll, answerConsent, servicesOf } from './consent.ts';

/** Stays until every service that needs consent has an answer. Refusing is as easy as accepting. */
export function ConsentBanner(): VNode | null {
  const { widget, t, locator, consent } = useWidget();
  if (servicesOf(locator).every(({ category }) => consent[category] !== undefined)) return null;

  return (
    <section class="consent-banner" aria-label={t('consent.settings')}>
      <p>{t('consent.question')}</p>
      <div>
        <button type="button" class="link" onClick={() => widget.set({ dialog: 'consent' })}>
          {t('consent.configure')}
        </button>
        <button type="button" class="button" onClick={() => answerConsent(widget, answerAll(locator, false))}>
          {t('consent.refuseAll')}
        </button>
        <button type="button" class="button" onClick={() => answerConsent(widget, answerAll(locator, true))}>
          {t('consent.acceptAll')}
        </button>
      </div>
    </section>
  );
}
