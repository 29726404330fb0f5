// What the content security policies of the hosted locator and the portal share.

import type { Config } from '../../config.ts';
import { captchaService, streetsService } from '../locator/outside-services.ts';

export const originOf = (url: string): string => new URL(url).origin;

/** Where each configured service loads from. A list is empty if its service is not in use. */
export function serviceOrigins(
  config: Config,
): Record<'recaptcha' | 'mapScript' | 'mapStyleSheet' | 'mapStyle', string[]> {
  const captcha = captchaService(config);
  const streets = streetsService(config);
  const mapbox = streets?.provider === 'mapbox' ? streets : undefined;
  return {
    recaptcha: captcha.provider === 'recaptcha' ? [originOf(captcha.scriptUrl), 'https://www.gstatic.com'] : [],
    mapScript: mapbox ? [originOf(mapbox.scriptUrl)] : [],
    mapStyleSheet: mapbox ? [originOf(mapbox.styleSheetUrl)] : [],
    mapStyle: streets?.styleUrl.startsWith('http') ? [originOf(streets.styleUrl)] : [],
  };
}

export const policyOf = (directives: Record<string, string[]>): string =>
  Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
