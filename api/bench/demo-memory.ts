import { DEMO_COUNTRIES, listed } from '../src/demo/countries.ts';
import { inFolder, SERVE, whileServing } from './installation.ts';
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

/** The peak resident memory of a first `serve --demo`, through filling and under load. */
export async function benchDemoMemory(): Promise<void> {
  await inFolder((DATA_DIR) =>
    whileServing([...SERVE, '--demo'], { DATA_DIR, RATE_LIMIT: 'off' }, async ({ url, megabytes }) => {
      await measure(url, visits, 20);
      const peak = megabytes('peak');
      report(`The demo server peaks at ${peak} MB`, 'under 600', peak < 600);
    }),
  );
}
