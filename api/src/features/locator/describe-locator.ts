import type { Config } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import type { SettingReader } from '../../core/settings.ts';
import { VERSION } from '../../platform/package-files.ts';
import { hasStreetGeocoder } from '../geocoding/locate.ts';
import { postcodePattern } from '../geocoding/postcode-format.ts';
import { countryOfTimeZone } from '../geocoding/towns.ts';
import type { Group } from '../saved-locators/find-group.ts';
import type { Term } from '../vocabularies/schemas.ts';
import { type TermKind, termIn, type Vocabulary } from '../vocabularies/vocabulary.ts';
import { analyticsService, captchaService, streetsService } from './outside-services.ts';
import type { Locator, LocatorQuery } from './schemas.ts';
import { locatorSettings } from './settings.ts';
import type { Survey } from './survey-listings.ts';

const VARIANTS = {
  CONSUMER: { radius: 20, radiusOptions: [5, 10, 20, 30, 40, 50], sortOrder: 'DISTANCE' },
  INSTALLER: { radius: 100, radiusOptions: [25, 50, 100, 150, 250, 500], sortOrder: 'BRAND_RANKING' },
} as const;

interface Sources {
  config: Config;
  group: Group;
  setting: SettingReader;
  vocabulary: Vocabulary;
  survey: Survey;
  languages: string[];
}

/** The visitor's country by time zone, else the one their language is named for, else the first on offer. */
function defaultCountry(countries: string[], language: string, timeZone?: string): string | null {
  const guesses = [timeZone && countryOfTimeZone(timeZone), new Intl.Locale(language).maximize().region];
  return guesses.find((guess) => guess && countries.includes(guess)) ?? countries[0] ?? null;
}

export function describeLocator(sources: Sources, query: LocatorQuery): Locator {
  const { config, group, setting, vocabulary, survey, languages } = sources;
  const { brand } = group;
  const language = query.language ?? setting(brandSettings.language);
  const chosen = setting(locatorSettings.countries);
  const restricted = setting(brandSettings.restrictedCountries);
  const countries = (chosen.length > 0 ? chosen : survey.countries).filter((id) => !restricted.includes(id));
  const variant = setting(locatorSettings.variant);
  const radius = setting(locatorSettings.radius) ?? VARIANTS[variant].radius;
  const radiusOptions = setting(locatorSettings.radiusOptions) ?? VARIANTS[variant].radiusOptions;
  const termsInUse = (kind: TermKind): Term[] =>
    [...vocabulary[kind].keys()]
      .filter((code) => survey.codes[kind].has(code))
      .map((code) => termIn(vocabulary, kind, code, language));

  return {
    version: VERSION,
    brand: {
      slug: brand.slug,
      name: brand.name,
      primaryColor: setting(brandSettings.primaryColor),
      secondaryColor: setting(brandSettings.secondaryColor),
    },
    variant,
    language,
    languages,
    countries: countries.map((id) => ({
      id,
      hasStates: setting(locatorSettings.stateCountries).includes(id),
      units: setting(locatorSettings.mileCountries).includes(id) ? 'mi' : 'km',
      postcodePattern: postcodePattern(id),
    })),
    defaultCountry: defaultCountry(countries, language, query.timeZone),
    radius,
    radiusOptions: [...new Set([radius, ...radiusOptions])].sort((a, b) => a - b),
    unitSwitch: setting(locatorSettings.unitSwitch),
    sortOrder: VARIANTS[variant].sortOrder,
    tiers: termsInUse('TIER'),
    categories: termsInUse('CATEGORY'),
    services: termsInUse('SERVICE'),
    hasHours: survey.hasHours,
    hasProducts: survey.hasProducts,
    hasDemoDevices: survey.hasDemoDevices,
    streetSearch: hasStreetGeocoder(config),
    storeRegistration: setting(locatorSettings.storeRegistration),
    links: {
      imprint: setting(brandSettings.imprintUrl),
      privacy: setting(brandSettings.privacyUrl),
      terms: setting(brandSettings.termsUrl),
      portal: setting(brandSettings.portalUrl),
    },
    savingsCalculatorUrl: setting(locatorSettings.savingsCalculatorUrl),
    streets: streetsService(config),
    captcha: captchaService(config),
    analytics: analyticsService(config, setting(locatorSettings.analyticsID)),
  };
}
