import type { Locator } from '../api.ts';
import type { Consent } from '../public-types.ts';
import { recall, remember } from '../storage.ts';
import type { Widget } from '../widget.ts';

export function setConsent(widget: Widget, answers: Consent): void {
  const given = Object.entries(answers).filter(([, answer]) => answer !== undefined);
  // Anything but a clear yes is a no.
  const consent = Object.fromEntries(given.map(([category, answer]) => [category, answer === true]));
  widget.set({ consent: { ...widget.state.consent, ...consent } });
}

/** The visitor's own answer, given in the widget. A host page's tool keeps its answers itself. */
export function answerConsent(widget: Widget, answers: Consent): void {
  setConsent(widget, answers);
  remember('consent', { ...recall<Consent>('consent'), ...answers });
}

/** The categories that a configured service needs, and whom each would contact. */
export function servicesOf({
  streets,
  captcha,
  analytics,
}: Locator): { category: 'maps' | 'captcha' | 'analytics'; host: string }[] {
  const services = [
    { category: 'maps', host: streets?.host },
    { category: 'captcha', host: captcha.provider === 'recaptcha' ? captcha.host : undefined },
    { category: 'analytics', host: analytics?.host },
  ] as const;
  return services.flatMap(({ category, host }) => (host ? [{ category, host }] : []));
}

export const answerAll = (locator: Locator, answer: boolean): Consent => ({
  ...Object.fromEntries(servicesOf(locator).map(({ category }) => [category, answer])),
  thirdParty: answer,
});
