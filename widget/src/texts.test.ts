import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { translator } from './texts.ts';

const read = (bundle, language) => JSON.parse(readFileSync(`locales/${bundle}/${language}.json`, 'utf8'));

/** Each text's placeholders, with the forms of a plural taken together. */
const shapeOf = (texts) =>
  new Set(
    Object.entries<string>(texts).map(([key, text]) => `${key.replace(/_\w+$/, '')} ${text.match(/{\w+}/g)?.sort()}`),
  );

describe.each(['widget', 'widget-forms'])('the %s bundle', (bundle) => {
  const translations = readdirSync(`locales/${bundle}`)
    .map((file) => file.replace('.json', ''))
    .filter((language) => language !== 'en');
  test.each(translations)('has every text and placeholder in %s', (language) => {
    expect(shapeOf(read(bundle, language))).toEqual(shapeOf(read(bundle, 'en')));
  });
});

test("plurals and numbers follow the visitor's language", () => {
  const t = translator(read('widget', 'pl'), 'pl');
  expect([1, 3, 5, 12_000].map((count) => t('results.count', { count }))).toEqual([
    'Znaleziono 1 sklep',
    'Znaleziono 3 sklepy',
    'Znaleziono 5 sklepów',
    'Znaleziono 12\u00a0000 sklepów',
  ]);
});

test('a value is never read as a placeholder or a pattern', () => {
  expect(translator({ title: 'Contact {name}' }, 'en')('title', { name: '$& {name}' })).toBe('Contact $& {name}');
});
