import { brandSettings } from '../../core/brand-settings.ts';
import { offeredLanguages } from '../../core/brand-texts.ts';
import { COUNTRIES } from '../../core/countries.ts';
import { loadSettings, type Setting, type SettingReader } from '../../core/settings.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Selection } from '../saved-locators/choices.ts';
import type { Group } from '../saved-locators/find-group.ts';
import { locatorSettings } from './settings.ts';

function overridesOf({ partnerId, choices }: Selection, ofBrand: SettingReader): Map<Setting, unknown> {
  const { variant, radius, units, primaryColor, secondaryColor, language } = choices;
  const overrides = new Map<Setting, unknown>();
  const override = <Value>(setting: Setting<Value>, value: NoInfer<Value>): void => void overrides.set(setting, value);

  // Without a list, the countries on offer are those of its own stores.
  override(locatorSettings.countries, []);
  if (variant && variant !== ofBrand(locatorSettings.variant)) {
    // The brand's radii were chosen for the other variant.
    override(locatorSettings.variant, variant);
    override(locatorSettings.radius, null);
    override(locatorSettings.radiusOptions, null);
  }
  if (radius) override(locatorSettings.radius, radius);
  if (units) override(locatorSettings.mileCountries, units === 'mi' ? [...COUNTRIES] : []);
  if (primaryColor) override(brandSettings.primaryColor, primaryColor);
  if (secondaryColor) override(brandSettings.secondaryColor, secondaryColor);
  if (language) overrides.set(brandSettings.language, language);
  if (partnerId !== null) override(locatorSettings.storeRegistration, false);
  return overrides;
}

/** The brand's settings, with a saved locator's choices in place of those that it overrides. */
export async function loadGroupSettings(db: Db, { brand, selection }: Group): Promise<SettingReader> {
  const ofBrand = await loadSettings(db, brand.id);
  if (!selection) return ofBrand;
  const overrides = overridesOf(selection, ofBrand);
  return <Value>(setting: Setting<Value>) =>
    overrides.has(setting) ? (overrides.get(setting) as Value) : ofBrand(setting);
}

export const languagesOf = async (db: Db, { brand, selection }: Group): Promise<string[]> =>
  selection?.choices.language ? [selection.choices.language] : offeredLanguages(db, brand.id, ['widget']);
