import { deepStrictEqual } from 'node:assert';
import { fileURLToPath } from 'node:url';
import type { SearchResult } from '../src/features/search/schemas.ts';
import { type Server, whileServing } from './installation.ts';
import { measure, median, report, type Speed } from './load.ts';
import { queryPoints } from './seed.ts';

const ROUNDS = 5;
const SECONDS = 4;
const OURS = '/v1/consumer/trader';
const WITH_CONTENDERS = ['--import', 'tsx', fileURLToPath(new URL('server.ts', import.meta.url))];

const queries = queryPoints(5000).map(({ lat, lng }) => `?lat=${lat}&lng=${lng}&radius=100&limit=20`);

// Whether a store is open may change between two requests.
const read = async (url: string): Promise<SearchResult> =>
  JSON.parse(await (await fetch(url)).text(), (key, value) => (key === 'openNow' ? undefined : value));

async function checkAgreement(url: string, rivals: string[], searches: number): Promise<void> {
  const totals: number[] = [];
  for (const query of queries.slice(0, searches)) {
    const ours = await read(url + OURS + query);
    for (const rival of rivals) deepStrictEqual(await read(url + rival + query), ours);
    totals.push(ours.total);
  }
  console.log(`${rivals.join(', ')} and ours agree on ${searches} searches; the median total is ${median(totals)}.`);
}

/** Taking turns spreads the machine's moods over all of them. */
async function race<Name extends string>(
  routes: Record<Name, [url: string, path: string]>,
): Promise<Record<Name, Speed>> {
  const runners = Object.entries<[string, string]>(routes).map(([name, [url, path]]) => ({
    name,
    run: () =>
      measure(
        url,
        queries.map((query) => path + query),
        SECONDS,
      ),
    turns: [] as Speed[],
  }));
  for (const { run } of runners) await run();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, turns } of runners) turns.push(await run());
  }
  const speeds = runners.map(({ name, turns }) => {
    const typical = (figure: keyof Speed): number => Number(median(turns.map((turn) => turn[figure])).toFixed(1));
    return [name, { perSecond: Math.round(typical('perSecond')), median: typical('median'), p99: typical('p99') }];
  });
  return Object.fromEntries(speeds);
}

async function compare(small: Server, large: Server): Promise<void> {
  await checkAgreement(small.url, ['/scan', '/postgis-window', '/postgis-nearest'], 100);
  await checkAgreement(large.url, ['/scan'], 20);
  const speeds = await race({
    ceiling: [small.url, '/ceiling'],
    ours: [small.url, OURS],
    postgisWindow: [small.url, '/postgis-window'],
    postgisNearest: [small.url, '/postgis-nearest'],
    scan: [small.url, '/scan'],
    oursAtAMillion: [large.url, OURS],
  });
  console.table(speeds);

  const { ceiling, ours, postgisWindow, postgisNearest, scan, oursAtAMillion } = speeds;
  const overScan = ours.perSecond / scan.perSecond;
  const overPostgis = ours.perSecond / Math.max(postgisWindow.perSecond, postgisNearest.perSecond);
  const slowing = oursAtAMillion.median / ours.median;
  report(`Search serves ${overScan.toFixed(1)} times as many as the scan`, 'at least 15', overScan >= 15);
  report(`Search serves ${overPostgis.toFixed(1)} times as many as PostGIS`, 'at least 1.5', overPostgis >= 1.5);
  report(`A million stores take ${slowing.toFixed(2)} times as long`, 'at most 3', slowing <= 3);
  console.log(`Search reaches ${Math.round((100 * ours.perSecond) / ceiling.perSecond)}% of the ceiling.`);
}

export const benchSearch = (small: NodeJS.ProcessEnv, large: NodeJS.ProcessEnv): Promise<void> =>
  whileServing(WITH_CONTENDERS, small, (smallServer) =>
    whileServing(WITH_CONTENDERS, large, (largeServer) => compare(smallServer, largeServer)),
  );

/** What the built server needs for its stores. */
export async function benchFootprint(stores: string, { url, startUpSeconds, megabytes }: Server): Promise<void> {
  await measure(
    url,
    queries.map((query) => OURS + query),
    SECONDS,
  );
  const memory = `takes ${megabytes('now')} MB under load, and ${megabytes('peak')} MB at its peak`;
  console.log(`With ${stores} stores, the server starts in ${startUpSeconds.toFixed(1)} s, ${memory}.`);
}
