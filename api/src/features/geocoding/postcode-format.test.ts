import { expect, test } from 'vitest';
import { COUNTRIES } from '../../core/countries.ts';
import { isValidPostcode, normalizePostcode, postcodePattern } from './postcode-format.ts';

test.each([
  ['DE', '1067', '01067'],
  ['DE', ' D-10115 ', '10115'],
  ['DE', 'DE 10 115', '10115'],
  ['US', '2134', '02134'],
  ['US', '501', '00501'],
  ['US', '2134-1234', '02134-1234'],
  ['US', '21341234', '02134-1234'],
  ['AU', '800', '0800'],
  ['IT', '118', '00118'],
  ['CH', 'CH-8001', '8001'],
  ['GB', 'sw1a1aa', 'SW1A 1AA'],
  ['NL', '1012ab', '1012 AB'],
  ['CA', 'm5v-3l9', 'M5V 3L9'],
  ['JP', '600001', '060-0001'],
  ['JP', '〒１００ー０００１', '100-0001'],
  ['PL', '00 001', '00-001'],
  ['SE', 'SE-11455', '114 55'],
  ['BR', '1310100', '01310-100'],
  ['AD', 'ad100', 'AD100'],
  ['AE', 'any thing', 'ANY THING'],
])('%s %s is %s, and valid', (country, text, code) => {
  expect(normalizePostcode(country, text)).toBe(code);
  expect(normalizePostcode(country, code)).toBe(code);
  expect(isValidPostcode(country, text)).toBe(true);
});

test.each([
  ['DE', '106'],
  ['DE', '101150'],
  ['DE', ''],
  ['AT', '110'],
  ['NL', '1012'],
  ['GB', 'SW1A'],
  ['US', 'ABCDE'],
])('%s %s is left alone, and not valid', (country, text) => {
  expect(normalizePostcode(country, text)).toBe(text);
  expect(isValidPostcode(country, text)).toBe(false);
});

test.each([
  ['DE', ['01067', 'd-10115'], ['1067', '101150']],
  ['GB', ['sw1a', 'SW1A 1AA', 'm11ae'], ['SW', '12345']],
  ['NL', ['1012', '1012 ab'], ['101', '1012 A']],
  ['CA', ['M5V', 'm5v 3l9'], ['M5']],
  ['US', ['02134', '02134-1234'], ['2134']],
  ['JP', ['100-0001', '1000001', '〒１００－０００１'], ['100']],
  ['PL', ['00-001', '00001'], ['0-001']],
])('the search form in %s admits %j but not %j', (country, admitted, refused) => {
  const pattern = new RegExp(postcodePattern(country), 'i');
  expect([...admitted, ...refused].filter((text) => pattern.test(text))).toEqual(admitted);
});

test('a country has a pattern that refuses nonsense, or none', () => {
  const patterns = COUNTRIES.map(postcodePattern).filter(Boolean);
  expect(patterns.filter((source) => new RegExp(source, 'iu').test('12345 or so'))).toEqual([]);
  expect(postcodePattern('AE')).toBeNull();
});
