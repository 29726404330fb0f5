import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Runs all of axe's standard rules on the whole page. A failure names the state and lets the test go on. */
export async function expectAccessible(page: Page, state: string): Promise<void> {
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect.soft(faults, state).toEqual([]);
}
