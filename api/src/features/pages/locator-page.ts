import { createHash } from 'node:crypto';
import type { Config } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import type { Texts } from '../../core/brand-texts.ts';
import type { SettingReader } from '../../core/settings.ts';
import { Html, html } from '../../platform/html.ts';
import { analyticsService } from '../locator/outside-services.ts';
import { locatorSettings } from '../locator/settings.ts';
import type { Group } from '../saved-locators/find-group.ts';
import { originOf, policyOf, serviceOrigins } from './content-policy.ts';

const STYLE = 'body{margin:0}dealer-locator{display:block;height:100dvh}';
const STYLE_HASH = `'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`;

/** Scripts come only from us and the configured services. A map style may name any host for its tiles. */
export function locatorPagePolicy(config: Config, setting: SettingReader): string {
  const { recaptcha, mapScript, mapStyleSheet, mapStyle } = serviceOrigins(config);
  const analytics = analyticsService(config, setting(locatorSettings.analyticsID));
  const scripts = [...recaptcha, ...mapScript, ...(analytics ? [originOf(analytics.scriptUrl)] : [])];
  return policyOf({
    'default-src': ["'self'"],
    'script-src': ["'self'", ...scripts, ...(mapScript.length > 0 ? ["'wasm-unsafe-eval'"] : [])],
    'style-src': ["'self'", STYLE_HASH, ...mapStyleSheet],
    'connect-src': ["'self'", 'https:', ...scripts, ...mapStyle],
    'img-src': ["'self'", 'https:', 'data:', 'blob:'],
    'worker-src': ["'self'", 'blob:'],
    'frame-src': ["'self'", ...recaptcha],
    'base-uri': ["'none'"],
    'object-src': ["'none'"],
  });
}

export function locatorPage({ brand, slug }: Group, setting: SettingReader, { language, text }: Texts): string {
  const color = setting(brandSettings.primaryColor);
  const icon = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="${color}" fill-rule="evenodd" d="M12 1a9 9 0 0 0-9 9c0 6 9 13 9 13s9-7 9-13a9 9 0 0 0-9-9zm0 5.5a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7z"/></svg>`;
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text('locator.title', { brand: brand.name })}</title>
<meta name="description" content="${text('locator.description', { brand: brand.name })}">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon.source)}">
<style>${new Html(STYLE)}</style>
<script src="/widget.js" async></script>
</head>
<body>
<dealer-locator hosted deep-links config="${slug}"></dealer-locator>
<noscript>${text('locator.noScript')}</noscript>
</body>
</html>`.source;
}
