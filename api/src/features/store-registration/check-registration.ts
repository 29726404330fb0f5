import { brandSettings } from '../../core/brand-settings.ts';
import type { SettingReader } from '../../core/settings.ts';
import type { Fault } from '../../platform/problem.ts';
import { storeFaults } from '../stores/check-store.ts';
import type { Vocabulary } from '../vocabularies/vocabulary.ts';
import type { StoreRegistration } from './schemas.ts';

const RESTRICTED: Fault = {
  pointer: '/address/country',
  code: 'restricted_country',
  detail: 'Stores in this country cannot register',
};

/** The faults that a schema cannot see, because they depend on the country, the brand or the vocabularies. */
export function registrationFaults(form: StoreRegistration, vocabulary: Vocabulary, setting: SettingReader): Fault[] {
  const isRestricted = setting(brandSettings.restrictedCountries).includes(form.address.country);
  return [...(isRestricted ? [RESTRICTED] : []), ...storeFaults(form, form.address, vocabulary)];
}
