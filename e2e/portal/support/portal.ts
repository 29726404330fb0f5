import { buffer } from 'node:stream/consumers';
import { type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { expectAccessible as runAxe } from '../../support/axe.ts';
import { accountOf, SERVER, type Who } from './demo.ts';

export const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** The browser logs each refused request, and tests provoke those on purpose. */
const HARMLESS = /^Failed to load resource: (net::|.* status of 4\d\d)/;

/** The 2D canvas stays: without it, axe silently skips its check of contrast. */
const WITHOUT_WEBGL = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === '2d' ? getContext.call(this, kind, options) : null;
  };
}`;

const browser = await chromium.connect(inject('portal').browser);
afterAll(() => browser.close());

export interface Options extends BrowserContextOptions {
  /** Drawing is slow, so a test that does not look at a map runs as a browser without WebGL. */
  map?: boolean;
  /** Console errors that the test provokes. */
  expectedErrors?: RegExp;
  /** Runs before the page loads. */
  prepare?(page: Page): Promise<unknown>;
}

/**
 * Opens a path under /portal, or a whole address, signed in as `who` or as nobody (null).
 * An uncaught error, a console error or a breach of the content security policy fails the test.
 */
export async function openPortal(
  who: Who | null,
  path = '/',
  { map, expectedErrors, prepare, ...options }: Options = {},
): Promise<Page> {
  const context = await browser.newContext({
    ...DESKTOP,
    locale: 'en-GB',
    timezoneId: 'Europe/Berlin',
    reducedMotion: 'reduce',
    // Each context starts with an empty cache, and packing all scripts anew is most of the server's work.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    ...options,
  });
  const errors: string[] = [];
  context.on('weberror', (event) => errors.push(event.error().stack || `${event.error()}`));
  context.on(
    'console',
    (message) => message.type() === 'error' && errors.push(message.text() || `An error at ${message.location().url}`),
  );
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !HARMLESS.test(error) && !expectedErrors?.test(error))).toEqual([]);
  });

  if (!map) await context.addInitScript(WITHOUT_WEBGL);
  if (who) await context.request.post(`${SERVER}/v1/auth/login`, { data: accountOf(who), failOnStatusCode: true });
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(path.startsWith('http') ? path : `${SERVER}/portal${path}`);
  return page;
}

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string | RegExp) => scope.getByRole('link', { name, exact: true });
export const heading = (scope: Scope, name: string | RegExp) => scope.getByRole('heading', { name, exact: true });
/** The dialog on top, or the one with this title. */
export const dialog = (page: Page, name?: string | RegExp) => page.getByRole('dialog', { name }).last();
export const toast = (page: Page, text: string | RegExp) =>
  page.locator('.mantine-Notification-root', { hasText: text }).last();
/** A list's rows, on a desktop and on a phone. */
export const rows = (scope: Scope, text?: string | RegExp) => scope.locator('.list-row', { hasText: text });
export const textOf = (locator: Locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(' ').replace(/\s+/g, ' ').trim());

/** An input by its whole label, with or without the asterisk. */
export const field = (scope: Scope, label: string) =>
  scope
    .getByLabel(new RegExp(`^${label.replace(/[^\w\s]/g, '\\$&')}( \\*)?$`))
    .and(scope.locator('input, textarea, select'));

/** Fills inputs by their labels. */
export async function fill(scope: Scope, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** Picks an option of a select or a multi-select. */
export async function choose(scope: Scope, label: string, option: string | RegExp): Promise<void> {
  const input = field(scope, label);
  await input.focus();
  await input.press('ArrowDown');
  if (typeof option === 'string' && (await input.isEditable())) await input.fill(option);
  await input.page().getByRole('option', { name: option, exact: true }).first().click();
  await input.blur();
}

export async function rowAction(row: Locator, action: string): Promise<void> {
  await button(row, 'Actions').click();
  await row.getByRole('menuitem', { name: action }).click();
}

/** Waits until the page has its heading and nothing on it is loading. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      document.querySelector('h1') &&
      !document.querySelector('[data-navigating], [aria-busy=true], .mantine-Skeleton-root, [data-loading]') &&
      document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
}

/** `part` is a selector that narrows the check. */
export async function expectAccessible(page: Page, state: string, part?: string): Promise<void> {
  await settled(page);
  await runAxe(page, state, part);
}

export async function downloadBy(trigger: Locator) {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return download;
}

export const downloaded = async (trigger: Locator) => buffer(await (await downloadBy(trigger)).createReadStream());
