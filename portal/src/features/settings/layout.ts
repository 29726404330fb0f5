import type { Schemas } from '../../api/types.ts';

export type Setting = Schemas['Setting'];

export interface SettingSection {
  name: string;
  settings: Setting[];
}

/** Each tab's sections, with their keys. A key that ends in a dot takes the rest of its feature's settings. */
const LAYOUT = {
  brand: { look: ['brand.primaryColor', 'brand.secondaryColor', 'brand.language', 'brand.'] },
  locator: {
    search: ['locator.variant', 'locator.radius', 'locator.radiusOptions', 'locator.unitSwitch'],
    countries: [
      'locator.countries',
      'brand.restrictedCountries',
      'locator.stateCountries',
      'locator.mileCountries',
      'listings.',
    ],
    extras: ['locator.storeRegistration', 'brand.portalUrl', 'locator.'],
  },
  partners: { leads: ['leads.'], partners: ['partners.'], projects: ['projects.'], sales: ['sales.'] },
  mail: { sender: ['brand.mailSender'] },
  legal: { legal: ['brand.imprintUrl', 'brand.privacyUrl', 'brand.termsUrl', 'accounts.termsVersion'] },
  retention: { retention: ['retention.leadDays', 'retention.countDays'], logs: ['retention.'] },
  installation: { signIn: ['accounts.'] },
  more: { more: [''] },
};
export type Tab = keyof typeof LAYOUT;

/** These have editors of their own, on other pages. */
const ELSEWHERE = ['certificates.'];

const ENTRIES = [...Object.values(LAYOUT).flatMap((sections) => Object.values(sections).flat()), ...ELSEWHERE];

/** The most exact entry that fits, so that a setting which is new to the portal has a place too. */
const entryOf = ({ key }: Setting): string | undefined =>
  [key, key.slice(0, key.indexOf('.') + 1), ''].find((entry) => ENTRIES.includes(entry));

export function sectionsOf(tab: Tab, all: Setting[]): SettingSection[] {
  return Object.entries(LAYOUT[tab])
    .map(([name, entries]) => ({
      name,
      settings: entries.flatMap((entry) => all.filter((setting) => entryOf(setting) === entry)),
    }))
    .filter(({ settings }) => settings.length > 0);
}
