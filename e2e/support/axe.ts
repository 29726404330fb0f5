import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Runs all of axe's standard rules on the page or a part of it. A failure names the state and lets the test go on. */
export async function expectAccessible(page: Page, state: string, part?: string): Promise<void> {
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(axe.source);
  const scope = part ? JSON.stringify(part) : 'document';
  const { violations } = await page.evaluate<axe.AxeResults>(
    // The full results are large, and slow to send.
    `axe.run(${scope}, { resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))`,
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect.soft(faults, state).toEqual([]);
}
