import type { TestProject } from 'vitest/node';
import { launchBrowser } from './browser.ts';
import { startDealerhub, startDemo } from './dealerhub.ts';
import { startOutsideServices } from './outside.ts';
import { POSTCODES, STORES_CSV } from './stores.ts';

declare module 'vitest' {
  interface ProvidedContext {
    browser: string;
    /** The demo, configured as `npm start` leaves it. */
    demo: string;
    /** A new installation with the stores of stores.ts, whose streets and mail go to the mocks. */
    hub: string;
    outside: string;
  }
}

export default async function setup({ provide }: TestProject) {
  const stops: (() => unknown)[] = [];
  async function teardown() {
    for (const stop of stops.reverse()) await stop();
  }

  try {
    const browser = await launchBrowser();
    stops.push(() => browser.close());
    const outside = await startOutsideServices();
    stops.push(outside.stop);
    const demo = await startDemo();
    stops.push(demo.stop);
    const hub = await startDealerhub([], { SMTP_URL: outside.smtpUrl, MAP_STYLE_URL: `${outside.url}/style.json` });
    stops.push(hub.stop);
    await hub.importPostcodes(POSTCODES);
    await hub.importStores(STORES_CSV);

    provide('browser', browser.wsEndpoint());
    provide('demo', demo.url);
    provide('hub', hub.url);
    provide('outside', outside.url);
    return teardown;
  } catch (error) {
    await teardown();
    throw error;
  }
}
