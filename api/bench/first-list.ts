import { type Browser, chromium } from 'playwright-core';
import { launchBrowser } from '../../e2e/support/browser.ts';
import { serve } from '../../e2e/support/http.ts';
import { median } from './load.ts';

const VISITS = 5;
const PHONE = { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true };
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

const hostPage = (server: string): string => `<!doctype html><meta name="viewport" content="width=device-width">
  <script src="${server}/widget.js" async></script>
  <dealer-locator country="DE" city="Berlin" language="en"></dealer-locator>
  <script>
    firstList = new Promise(function look(found) {
      const card = document.querySelector('dealer-locator').shadowRoot?.querySelector('.card');
      card ? found(performance.now()) : requestAnimationFrame(() => look(found));
    });
  </script>`;

async function timeOneVisit(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage(PHONE);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', SLOW_4G);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  return page.evaluate<number>('firstList').finally(() => page.close());
}

/** From the request for a brand's page to the widget's first cards, with nothing cached. */
export async function benchFirstList(server: string): Promise<void> {
  const [site, launched] = await Promise.all([serve(() => ({ body: hostPage(server) })), launchBrowser()]);
  try {
    const browser = await chromium.connect(launched.wsEndpoint());
    const times: number[] = [];
    while (times.length < VISITS) times.push(await timeOneVisit(browser, `${site.url}/page.html`));
    console.log(`On a throttled phone, the widget shows its first list after ${Math.round(median(times))} ms.`);
  } finally {
    site.stop();
    await launched.close();
  }
}
