import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { DEMO_COUNTRIES, listed } from '../src/demo/countries.ts';
import { packagePath } from '../src/platform/package-files.ts';
import { measure, report } from './load.ts';
import { queryPoints } from './seed.ts';

const visits = [
  ...DEMO_COUNTRIES.flatMap(({ code, towns }) =>
    listed(towns).flatMap((town) =>
      town
        .split(':', 2)
        .map((q) => `/v1/address/suggestions?${new URLSearchParams({ country: code, q: q.slice(0, 4) })}`),
    ),
  ),
  ...queryPoints(300).flatMap(({ lat, lng }) => [
    `/v1/consumer/trader?lat=${lat}&lng=${lng}&radius=100&limit=20`,
    `/v1/consumer/trader/pins?lat=${lat}&lng=${lng}&radius=100&zoom=8`,
  ]),
];

/** The peak resident memory of a first `serve --demo`, through filling and under load. It reads Linux's /proc. */
export async function benchDemoMemory(dataDir: string): Promise<void> {
  const server = spawn(process.execPath, [packagePath('bin/dealerhub.js'), 'serve', '--demo', '--port', '0'], {
    env: { DATA_DIR: dataDir, RATE_LIMIT: 'off' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [greeting] = await once(server.stdout, 'data');
    await measure(/http\S+/.exec(String(greeting))?.[0] ?? '', visits, 20);
    const peak =
      (Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${server.pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
    report(`The demo server peaks at ${Math.round(peak)} MB`, 'under 600', peak < 600);
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}
