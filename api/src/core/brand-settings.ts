import { z } from 'zod';
import { country, email } from '../http/fields.ts';
import { LANGUAGES } from './languages.ts';
import { brandSetting } from './settings.ts';

export const color = z.string().regex(/^#([0-9a-fA-F]{3}){1,2}$/, 'Must be a colour such as #F3B229');
export const link = z
  .url({ protocol: /^https?$/ })
  .max(500)
  .nullable();

/** The settings that several features read. */
export const brandSettings = {
  primaryColor: brandSetting('brand.primaryColor', color, '#F3B229', 'Colour of buttons and pins'),
  secondaryColor: brandSetting('brand.secondaryColor', color, '#2D373C', 'Colour of headings and dark surfaces'),
  language: brandSetting('brand.language', z.enum(LANGUAGES), 'en', 'Language when nothing else decides'),
  imprintUrl: brandSetting('brand.imprintUrl', link, null, 'Link to the imprint'),
  privacyUrl: brandSetting('brand.privacyUrl', link, null, 'Link to the privacy text that forms ask to accept'),
  termsUrl: brandSetting('brand.termsUrl', link, null, 'Link to the general terms'),
  portalUrl: brandSetting('brand.portalUrl', link, null, "Link to the partners' portal"),
  mailSender: brandSetting(
    'brand.mailSender',
    email.nullable(),
    null,
    'Sender of mail; else no-reply@ the public host',
  ),
  restrictedCountries: brandSetting(
    'brand.restrictedCountries',
    z.array(country),
    [],
    'Countries that are never offered, and whose stores are not listed',
  ),
};
