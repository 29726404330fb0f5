import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { launchBrowser } from '../../support/browser.ts';
import { startDemo } from '../../support/dealerhub.ts';

declare module 'vitest' {
  interface ProvidedContext {
    portal: {
      browser: string;
      camera: string;
      server: string;
      accounts: { role: string; username: string; password: string }[];
    };
  }
}

/** One demo for all portal tests: a new one, or the running one that DEMO_URL and DEMO_DATA name. */
export default async function setup({ provide }: TestProject) {
  const stops: (() => unknown)[] = [];
  async function teardown() {
    for (const stop of stops.reverse()) await stop();
  }

  try {
    const pictures = await mkdtemp(join(tmpdir(), 'dealerhub-camera-'));
    stops.push(() => rm(pictures, { recursive: true }));
    const camera = join(pictures, 'camera.y4m');
    const browser = await launchBrowser([
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${camera}`,
    ]);
    stops.push(() => browser.close());
    let { DEMO_URL: server, DEMO_DATA: data } = process.env;
    if (!server || !data) {
      const demo = await startDemo();
      stops.push(demo.stop);
      [server, data] = [demo.url, demo.data];
    }
    const { accounts } = JSON.parse(await readFile(join(data, 'demo.json'), 'utf8'));
    provide('portal', { browser: browser.wsEndpoint(), camera, server, accounts });
    return teardown;
  } catch (error) {
    await teardown();
    throw error;
  }
}
