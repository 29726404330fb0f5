import { z } from 'zod';
import { brandSettings } from '../../core/brand-settings.ts';
import { brandSetting, type Setting } from '../../core/settings.ts';
import { country } from '../../http/fields.ts';
import { leadSettings } from '../leads/settings.ts';

export const listingSettings = {
  recentProjectCountries: brandSetting(
    'listings.recentProjectCountries',
    z.array(country),
    [],
    'Countries where only partners with a project in the last six months are listed',
  ),
};

/** After one of these changes, the brand's listings must be refreshed. */
export const SETTINGS_BEHIND_LISTINGS: Setting[] = [
  listingSettings.recentProjectCountries,
  brandSettings.restrictedCountries,
  leadSettings.fallbackEmail,
];
