import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { textsOf } from '../../core/texts.ts';
import { packagePath } from '../../platform/package-files.ts';
import { ALL_SETTINGS } from './all-settings.ts';

test('the manual lists every setting with its default, and no other', async () => {
  const manual = await readFile(packagePath('docs/settings.md'), 'utf8');
  const rows = [...manual.matchAll(/^\| `([\w.]+)` +\| `(.+?)` +\|/gm)].map(([, key, value]) => [
    key,
    JSON.parse(value),
  ]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(ALL_SETTINGS.map((own) => [own.key, own.default])));
});

test('the portal has a label and a help text for every setting', () => {
  const texts = textsOf('portal-settings', 'en');
  expect(ALL_SETTINGS.flatMap(({ key }) => [key, `${key}.help`]).filter((key) => !texts[key])).toEqual([]);
});
