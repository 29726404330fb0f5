import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const DISABLED_FEATURES = [
  // Chromium draws the address bar's pop-ups as hidden pages, anew for each context, which costs more than our page.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'InitialWebUI',
  'WebUIReloadButton',
  // The switch replaces Playwright's own, which has these.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

export function launchBrowser(switches: string[] = []) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('The browser tests need Chromium: put it on PATH, or its path in CHROMIUM.');
  // No name resolves, so no test can reach beyond this machine.
  const args = [
    '--enable-unsafe-swiftshader',
    `--disable-features=${DISABLED_FEATURES}`,
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ...switches,
  ];
  return chromium.launchServer({ executablePath, host: '127.0.0.1', args });
}
