import { readFile } from 'node:fs/promises';
import { DEMO_COUNTRIES, listed } from '../src/demo/countries.ts';
import { SERVE, whileServing } from './installation.ts';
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
  await whileServing([...SERVE, '--demo'], { DATA_DIR: dataDir, RATE_LIMIT: 'off' }, async (url, pid) => {
    await measure(url, visits, 20);
    const peak = (Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
    report(`The demo server peaks at ${Math.round(peak)} MB`, 'under 600', peak < 600);
  });
}
