import { deepStrictEqual } from 'node:assert';
import { measure, median, report, type Speed } from './load.ts';
import { queryPoints } from './seed.ts';

const ROUNDS = 3;
const SECONDS = 6;

const queries = queryPoints(5000).map(({ lat, lng }) => `?lat=${lat}&lng=${lng}&radius=100&limit=20`);

async function checkAgreement(url: string): Promise<void> {
  // Whether a store is open may change between two requests.
  const read = async (path: string): Promise<{ total: number }> =>
    JSON.parse(await (await fetch(url + path)).text(), (key, value) => (key === 'openNow' ? undefined : value));
  const totals: number[] = [];
  for (const query of queries.slice(0, 100)) {
    const ours = await read(`/v1/consumer/trader${query}`);
    deepStrictEqual(ours, await read(`/scan${query}`));
    totals.push(ours.total);
  }
  console.log(`Both give the same answers to 100 searches, with a median of ${median(totals)} stores in the radius.`);
}

export async function benchSearch(url: string): Promise<void> {
  await checkAgreement(url);
  const contenders = ['/v1/consumer/trader', '/scan'].map((route) => ({
    paths: queries.map((query) => route + query),
    speeds: [] as Speed[],
  }));
  for (const { paths } of contenders) await measure(url, paths, 3);
  // Taking turns spreads the machine's moods over both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { paths, speeds } of contenders) speeds.push(await measure(url, paths, SECONDS));
  }

  const [ours, scan] = contenders.map(({ speeds }) => ({
    perSecond: Math.round(median(speeds.map(({ perSecond }) => perSecond))),
    p99: median(speeds.map(({ p99 }) => p99)),
  })) as [Speed, Speed];
  console.log(`Search:         ${ours.perSecond} requests a second, p99 ${ours.p99} ms`);
  console.log(`Haversine scan: ${scan.perSecond} requests a second, p99 ${scan.p99} ms`);
  const ratio = ours.perSecond / scan.perSecond;
  report(`Search serves ${ratio.toFixed(1)} times as many`, 'at least 10', ratio >= 10);
}
