import { createHash } from 'node:crypto';
import type { Config } from '../../config.ts';
import type { SettingReader } from '../../core/settings.ts';
import { ALWAYS_FORBIDDEN } from '../../http/security-headers.ts';
import { analyticsService, captchaService } from '../locator/outside-services.ts';
import { locatorSettings } from '../locator/settings.ts';

/**
 * Counts the view and the clicks in the browser, which leaves most crawlers out, and opens the widget's contact form.
 * Without scripts, the contact link leads to the store in the locator.
 */
export const PAGE_SCRIPT = `
const { store, brand } = document.body.dataset;
const count = (kind) => fetch('/v1/consumer/trader/' + store + '/events?brand=' + brand, {
  method: 'POST',
  keepalive: true,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ kind, source: 'DEALER_PAGE' }),
}).catch(() => {});
count('VIEW');
for (const link of document.querySelectorAll('[data-count]')) link.addEventListener('click', () => count(link.dataset.count));
document.querySelector('#contact')?.addEventListener('click', (event) => {
  if (!window.DealerLocator) return;
  event.preventDefault();
  document.querySelector('dealer-locator')?.remove();
  DealerLocator.mount(document.body, { brand, language: document.documentElement.lang, contactForm: store });
});`;

const SCRIPT_HASH = `'sha256-${createHash('sha256').update(PAGE_SCRIPT).digest('base64')}'`;

/** The contact form may load the configured services, each after consent. */
export function pagePolicy(config: Config, setting: SettingReader): string {
  const captcha = captchaService(config);
  const analytics = analyticsService(config, setting(locatorSettings.analyticsID));
  const scripts = [
    ...(captcha.provider === 'recaptcha' ? [captcha.scriptUrl, 'https://www.gstatic.com'] : []),
    ...(analytics ? [analytics.scriptUrl] : []),
  ];
  const services = scripts.map((url) => new URL(url).origin).join(' ');
  return [
    `default-src 'self' data: ${services} ${analytics ? 'https:' : ''}`,
    `script-src 'self' ${SCRIPT_HASH} ${services}`,
    "style-src 'unsafe-inline'",
    ALWAYS_FORBIDDEN,
  ].join('; ');
}
