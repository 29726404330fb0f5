import type { Config } from '../../config.ts';
import type { Locator } from './schemas.ts';

const hostOf = (url: string): string => new URL(url).host;

export function streetsService(config: Config): Locator['streets'] {
  if (config.MAPBOX_TOKEN) {
    return {
      provider: 'mapbox',
      host: hostOf(config.MAPBOX_SCRIPT_URL),
      styleUrl: config.MAPBOX_STYLE_URL,
      accessToken: config.MAPBOX_TOKEN,
      scriptUrl: config.MAPBOX_SCRIPT_URL,
      styleSheetUrl: config.MAPBOX_STYLESHEET_URL,
    };
  }
  if (config.MAP_STYLE_URL === 'off') return null;
  return { provider: 'maplibre', host: hostOf(config.MAP_STYLE_URL), styleUrl: config.MAP_STYLE_URL };
}

export function captchaService({ RECAPTCHA_SITE_KEY: siteKey, RECAPTCHA_URL: url }: Config): Locator['captcha'] {
  if (!siteKey) return { provider: 'altcha' };
  const scriptUrl = `${url}/api.js?${new URLSearchParams({ render: siteKey })}`;
  return { provider: 'recaptcha', host: hostOf(url), siteKey, scriptUrl };
}

export function analyticsService({ ANALYTICS_URL: url }: Config, measurementID: string | null): Locator['analytics'] {
  return measurementID ? { host: hostOf(url), measurementID, scriptUrl: `${url}?id=${measurementID}` } : null;
}
