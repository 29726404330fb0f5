import { REPORTS } from '../src/features/reports/definitions/all.ts';
import type { Db } from '../src/platform/database/db.ts';
import { withServer } from './installation.ts';
import { asStaff, medianMs, seedStaff } from './lists.ts';
import { median, report } from './load.ts';
import { SIZE, seedReports } from './seed-reports.ts';

const TARGET_MS = 1000;
const ROUNDS = 3;
/** The preset for Europe, which has all the coins. */
const PROGRAMME = 'programmeID=2';

async function seed(db: Db): Promise<void> {
  await seedStaff(db);
  await seedReports(db);
}

/** Times each report over all time, for the whole brand: in each of its groupings, and for one country. */
export async function benchReports(): Promise<void> {
  const sizes = Object.entries(SIZE).map(([name, count]) => `${count.toLocaleString('en')} ${name}`);
  console.log(`Storing ${sizes.join(', ')}…`);
  await withServer({ seed }, async ({ url }) => {
    const init = await asStaff(url);
    for (const { slug, groupings, asks } of REPORTS) {
      const timings: { parameters: string; ms: number }[] = [];
      const address = `${url}/v1/reports/${slug}?period=ALL&${asks?.programmeID ? PROGRAMME : ''}`;
      for (const parameters of [...[...groupings, 'TOTAL'].map((groupBy) => `groupBy=${groupBy}`), 'country=DE']) {
        timings.push({ parameters, ms: await medianMs(`${address}&${parameters}`, init, ROUNDS) });
      }
      const slowest = timings.reduce((a, b) => (b.ms > a.ms ? b : a));
      report(
        `${slug}: ${timings.length} queries, typically ${median(timings.map(({ ms }) => ms))} ms; slowest ${slowest.ms} ms for ${slowest.parameters}`,
        `at most ${TARGET_MS} ms`,
        slowest.ms <= TARGET_MS,
      );
    }
  });
}
