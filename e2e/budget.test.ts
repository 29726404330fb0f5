import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DEMO, embed } from './support/visit.ts';

const BUDGET_BYTES = 25_000;

/** Searches are data. All else counts: scripts with their styles, texts, and the locator's settings. */
const isSearch = (url: string) => /calculate-coordinates|consumer\/trader/.test(url);

test.for(['en', 'de', 'nl', 'fr', 'it', 'es', 'pl', 'ja'])(
  'the first list in %s takes at most 25 KB',
  async (language, { annotate }) => {
    let beforeList: string[] = [];
    const page = await embed(`country="DE" city="Berlin" language="${language}"`, {
      server: DEMO,
      async prepare(page) {
        const requested: string[] = [];
        page.on('request', (request) => requested.push(request.url()));
        // Holding the list back gives anything that does not wait for it the time to show itself.
        await page.route(/consumer\/trader\?/, async (route) => {
          await page.waitForTimeout(200);
          beforeList = requested.filter((url) => url.startsWith(DEMO) && !isSearch(url));
          // The list must appear with nothing more.
          await page.route(/-\/widget\//, () => {});
          await route.continue();
        });
      },
    });
    await page.locator('.card').first().waitFor();

    const sizes = await Promise.all(
      beforeList.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
    );
    const total = sizes.reduce((sum, size) => sum + size, 0);
    await annotate(`${total} bytes in ${sizes.length} files`);
    expect(beforeList).toContain(`${DEMO}/widget.js`);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  },
);
