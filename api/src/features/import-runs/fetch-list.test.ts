import { expect, test } from 'vitest';
import { downloadUrl } from './fetch-list.ts';

const SHEETS = 'https://docs.google.com/spreadsheets';

test.each([
  ['/d/1a-B_c/edit?usp=sharing', '/d/1a-B_c/export?format=csv'],
  ['/d/1a-B_c/edit?gid=5#gid=77', '/d/1a-B_c/export?format=csv&gid=77'],
  ['/u/1/d/1a-B_c/?resourcekey=0-k', '/d/1a-B_c/export?format=csv&resourcekey=0-k'],
  ['/d/e/2PACX-1/pubhtml?gid=5&single=true', '/d/e/2PACX-1/pub?output=csv&gid=5'],
  ['/d/e/2PACX-1/pub?output=xlsx', '/d/e/2PACX-1/pub?output=xlsx'],
  ['/d/1a-B_c/export?format=tsv', '/d/1a-B_c/export?format=tsv'],
])('the Google Sheets link %s is downloaded as %s', (link, download) => {
  expect(downloadUrl(new URL(SHEETS + link))).toBe(SHEETS + download);
});

test("another host's link stays as it is", () => {
  const link = 'https://example.com/spreadsheets/d/1a/edit';
  expect(downloadUrl(new URL(link))).toBe(link);
});
