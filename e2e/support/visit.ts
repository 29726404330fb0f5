import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { serve } from './http.ts';

export const DEMO = inject('demo');
export const HUB = inject('hub');
export const OUTSIDE = inject('outside');
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const browser = await chromium.connect(inject('browser'));
afterAll(() => browser.close());

export interface Options extends BrowserContextOptions {
  /** Drawing is slow, so a test that does not look at the map runs as a browser without WebGL. */
  map?: boolean;
  /** Runs before the page loads. */
  prepare?(page: Page): Promise<unknown>;
}

export type Visit = Page & { requested: string[] };

/** Opens a page as a new visitor from Berlin. An uncaught error on it fails the test. */
export async function visit(url: string, { map, prepare, ...options }: Options = {}): Promise<Visit> {
  const context = await browser.newContext({
    viewport: { width: 1100, height: 760 },
    locale: 'en-GB',
    timezoneId: 'Europe/Berlin',
    reducedMotion: 'reduce',
    ...options,
  });
  const requested: string[] = [];
  const errors: string[] = [];
  context.on('request', (request) => requested.push(request.url()));
  context.on('weberror', (event) => errors.push(`${event.error().stack}`));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });

  const page = await context.newPage();
  if (!map) await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
  await prepare?.(page);
  await page.goto(url);
  return Object.assign(page, { requested });
}

export interface HostOptions extends Options {
  server?: string;
  headers?: Record<string, string>;
  search?: string;
}

/** Opens a brand's own page, on another origin than the server's, with the script tag and this markup. */
export async function visitHost(
  markup: string,
  { server = HUB, headers, search = '', ...options }: HostOptions = {},
): Promise<Visit> {
  const body = `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">
    <main><h1>Host</h1><script src="${server}/widget.js" async></script>${markup}</main></html>`;
  const site = await serve((path) => (path === '/page.html' ? { body, headers } : undefined));
  onTestFinished(site.stop);
  return visit(`${site.url}/page.html${search}`, options);
}

export const embed = (attributes: string, options?: HostOptions): Promise<Visit> =>
  visitHost(`<dealer-locator ${attributes}></dealer-locator>`, options);

/** The origins that the page has contacted, besides its own and the server's. */
export function thirdParties(page: Visit, server: string): string[] {
  const origins = page.requested.filter((url) => url.startsWith('http')).map((url) => new URL(url).origin);
  return [...new Set(origins)].filter((origin) => origin !== server && origin !== new URL(page.url()).origin);
}
