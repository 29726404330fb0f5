import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';

let installation: Installation;
beforeAll(async () => {
  installation = await openInstallation();
});
afterAll(() => installation.close());

const suggest = async (query) =>
  (await installation.get('/v1/address/suggestions', query)).body.list.map(({ label }) => label);

test.each([
  [{ country: 'DE', q: 'b' }, 'Berlin'],
  [{ country: 'DE', q: 'Muen', language: 'de' }, 'München, Bayern'],
  [{ country: 'DE', q: 'colo' }, 'Cologne, North Rhine-Westphalia'],
  [{ country: 'DE', q: 'Frankfurt a. M.' }, 'Frankfurt am Main, Hesse'],
  [{ country: 'JP', q: '東', language: 'ja' }, '東京都'],
  [{ country: 'US', q: 'Sain' }, 'St. Louis, Missouri'],
  [{ country: 'US', q: 'Portl', state: 'ME' }, 'Portland, Maine'],
  [{ country: 'US', q: 'Portland, Te' }, 'Portland, Texas'],
  [{ country: 'US', q: '0213' }, 'Jamaica Plain, MA 02130'],
  [{ country: 'US', q: '9', state: 'OR' }, 'Antelope, OR 97001'],
])('%j starts with %s', async (query, label) => {
  expect((await suggest(query))[0]).toBe(label);
});

test('there are at most eight, all different', async () => {
  const labels = await suggest({ country: 'US', q: 'Spring' });
  expect(labels).toHaveLength(8);
  expect(new Set(labels).size).toBe(8);
});

test('a village typed in full is among them', async () => {
  expect(await suggest({ country: 'US', q: 'West' })).toContainEqual(expect.stringMatching(/^West, /));
});

test.each(['xyzzy', '%', ',', '99999'])('%s suggests nothing', async (q) => {
  expect(await suggest({ country: 'DE', q })).toEqual([]);
});

test('states are listed by name in the language', async () => {
  const states = async (query) => (await installation.get('/v1/utils/states', query)).body;
  expect(await states({ country: 'us' })).toMatchObject({
    total: 51,
    list: expect.arrayContaining([{ id: 'OR', name: 'Oregon' }]),
  });
  expect((await states({ country: 'DE', language: 'de' })).list.slice(0, 2)).toEqual([
    { id: 'BW', name: 'Baden-Württemberg' },
    { id: 'BY', name: 'Bayern' },
  ]);
  expect(await states({ country: 'BV' })).toEqual({ total: 0, list: [] });
});
