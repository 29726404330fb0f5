import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../api/src/core/languages.ts';
import { openPortal } from './support/portal.ts';

const BUDGET_BYTES = 250_000;

const gzippedSize = async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length;

test('the sign-in page takes at most 250 KB in each language, with fonts and texts', async ({ annotate }) => {
  const page = await openPortal(null, '/');
  await page.waitForLoadState('networkidle');
  // The browser reports a request even when its cache answers it.
  const requested = new Set<string>();
  page.on('request', (request) => request.method() === 'GET' && requested.add(request.url()));

  const totals = {};
  for (const language of LANGUAGES) {
    await page.evaluate((code) => localStorage.setItem('dealerhub.language', code), language);
    requested.clear();
    await page.reload();
    await page.locator(`html[lang=${language}] [type=submit]`).waitFor();
    await page.evaluate('document.fonts.ready');
    expect([...requested]).toEqual(
      expect.arrayContaining([/index-.*js$/, /portal-auth/, /LoginPage/].map((name) => expect.stringMatching(name))),
    );
    if (language === 'en') expect([...requested].join()).toContain('.woff2');
    totals[language] = (await Promise.all([...requested].map(gzippedSize))).reduce((sum, size) => sum + size);
  }
  await annotate(`Bytes: ${JSON.stringify(totals)}`);
  expect(Object.entries(totals).filter(([, bytes]) => bytes > BUDGET_BYTES)).toEqual([]);
});
