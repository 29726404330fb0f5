import { isPossiblePhoneNumber, isSupportedCountry } from 'libphonenumber-js';
import { brandSettings } from '../../core/brand-settings.ts';
import type { SettingReader } from '../../core/settings.ts';
import type { Fault } from '../../platform/problem.ts';
import { isValidPostcode, normalizePostcode } from '../geocoding/postcode-format.ts';
import { webAddress } from '../stores/web-address.ts';
import type { TermKind, Vocabulary } from '../vocabularies/vocabulary.ts';
import type { StoreRegistration } from './schemas.ts';

/** The faults that a schema cannot see, because they depend on the country, the brand or the vocabularies. */
export function registrationFaults(form: StoreRegistration, vocabulary: Vocabulary, setting: SettingReader): Fault[] {
  const { country, zipcode } = form.address;
  const faults: Fault[] = [];
  const report = (pointer: string, code: string, detail: string): void => void faults.push({ pointer, code, detail });
  function checkTerms(field: 'categories' | 'services', kind: TermKind): void {
    form[field].forEach((code, index) => {
      if (!vocabulary[kind].has(code)) report(`/${field}/${index}`, 'unknown_code', 'There is no such code');
    });
  }

  if (setting(brandSettings.restrictedCountries).includes(country)) {
    report('/address/country', 'restricted_country', 'Stores in this country cannot register');
  }
  if (zipcode && !isValidPostcode(country, normalizePostcode(country, zipcode))) {
    report('/address/zipcode', 'invalid_postcode', 'Must be a postcode of this country');
  }
  if (form.phone && isSupportedCountry(country) && !isPossiblePhoneNumber(form.phone, country)) {
    report('/phone', 'invalid_phone', 'Must be a phone number');
  }
  if (form.homepage && !webAddress(form.homepage)) report('/homepage', 'invalid_url', 'Must be a web address');
  checkTerms('categories', 'CATEGORY');
  checkTerms('services', 'SERVICE');
  return faults;
}
