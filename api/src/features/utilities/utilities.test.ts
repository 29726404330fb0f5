import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LANGUAGES } from '../../core/languages.ts';
import { BUNDLE_NAMES } from '../../core/texts.ts';
import { packagePath } from '../../platform/package-files.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

test.each([
  ['languages', { id: 'ja', name: 'Japanisch' }],
  ['salutations', { id: 'MS', name: 'Frau' }],
  ['titles', { id: 'DR', name: 'Dr.' }],
  ['salestypes', { id: 'OFFLINE', name: 'Im Geschäft' }],
  ['categories', { code: 'PHARMACY', name: 'Apotheke' }],
  ['services', { code: 'DELIVERYSERVICE', name: 'Lieferung' }],
  ['tiers', { code: 'RCSP_PREMIER', name: 'Premier' }],
])('%s are listed in the language asked for', async (path, entry) => {
  expect((await app.get(`/v1/utils/${path}`, { language: 'de' })).body.list).toContainEqual(entry);
});

test('an ABN is checked by its check digits', async () => {
  expect((await app.get('/v1/utils/validate-abn/51%20824%20753%20556')).body).toEqual({ valid: true });
  expect((await app.get('/v1/utils/validate-abn/51824753557')).body).toEqual({ valid: false });
});

test('a QR code is drawn for web addresses only', async () => {
  const { body } = await app.get('/v1/utils/generate-qrcode', { url: 'https://example.com' });
  expect(body.slice(1, 4)).toBe('PNG');
  for (const url of ['javascript:alert(1)', `https://example.com/${'あ'.repeat(1000)}`]) {
    expect((await app.get('/v1/utils/generate-qrcode', { url })).status).toBe(400);
  }
});

test('a bundle falls back to English', async () => {
  expect((await app.get('/v1/resource/bundle/Roles', { language: 'nl', brand: 'A28' })).body.CUSTOMER).toBe('Klant');
  expect((await app.get('/v1/resource/bundle/Roles', { language: 'ko' })).body.CUSTOMER).toBe('Customer');
  expect((await app.get('/v1/resource/bundle/..%2Flocales')).status).toBe(404);
});

test.each(BUNDLE_NAMES)('every language has all keys and placeholders of the bundle %s', (bundle) => {
  const shapeOf = (language) => {
    const texts = JSON.parse(readFileSync(packagePath(`locales/${bundle}/${language}.json`), 'utf8'));
    const comparable = Object.entries(texts).filter(([key]) => !/_(one|few|many)$/.test(key));
    return Object.fromEntries(comparable.map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]));
  };
  for (const language of LANGUAGES) expect(shapeOf(language), language).toEqual(shapeOf('en'));
});
