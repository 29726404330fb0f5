import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../api/src/core/languages.ts';
import { openPortal } from './support/portal.ts';

const BUDGET_BYTES = 250_000;

test.for(LANGUAGES)(
  'the sign-in page in %s takes at most 250 KB, with fonts and texts',
  async (locale, { annotate }) => {
    const requested = new Set<string>();
    const page = await openPortal(null, '/', {
      locale,
      prepare: async (page) =>
        page.on('request', (request) => request.method() === 'GET' && requested.add(request.url())),
    });
    await page.locator(`html[lang=${locale}] [type=submit]`).waitFor();
    await page.waitForLoadState('networkidle');

    const files = await Promise.all([...requested].map(async (url) => (await fetch(url)).arrayBuffer()));
    const total = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
    await annotate(`${total} bytes in ${files.length} files`);
    expect([...requested]).toEqual(
      expect.arrayContaining([expect.stringMatching(/woff2$/), expect.stringMatching(/portal-auth/)]),
    );
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  },
);
