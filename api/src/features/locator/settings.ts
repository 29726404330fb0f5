import { z } from 'zod';
import { link } from '../../core/brand-settings.ts';
import { brandSetting } from '../../core/settings.ts';
import { country } from '../../http/fields.ts';

// The API searches up to 1,000 km, and a radius may be in miles.
export const radius = z.number().positive().max(600);
const countries = z.array(country);
export const variant = z.enum(['CONSUMER', 'INSTALLER']);

export const locatorSettings = {
  variant: brandSetting(
    'locator.variant',
    variant,
    'CONSUMER',
    'CONSUMER: 20 km, nearest first. INSTALLER: 100 km, by brand ranking',
  ),
  radius: brandSetting('locator.radius', radius.nullable(), null, "First radius, if not the variant's"),
  radiusOptions: brandSetting(
    'locator.radiusOptions',
    z.array(radius).min(1).max(20).nullable(),
    null,
    "Radii to choose from, if not the variant's",
  ),
  countries: brandSetting('locator.countries', countries, [], 'Countries to offer; if empty, those with listed stores'),
  stateCountries: brandSetting('locator.stateCountries', countries, ['US'], 'Countries with a state selector'),
  mileCountries: brandSetting('locator.mileCountries', countries, ['US', 'GB'], 'Countries that start in miles'),
  unitSwitch: brandSetting('locator.unitSwitch', z.boolean(), true, 'Whether visitors can switch km and miles'),
  storeRegistration: brandSetting('locator.storeRegistration', z.boolean(), true, 'Whether stores can register'),
  savingsCalculatorUrl: brandSetting('locator.savingsCalculatorUrl', link, null, 'Savings calculator for US stores'),
  analyticsID: brandSetting(
    'locator.analyticsID',
    z
      .string()
      .regex(/^G-[A-Z0-9]+$/)
      .nullable(),
    null,
    'Google Analytics measurement id (G-…), used after consent',
  ),
};
