// npm run bench -- [locator | projects [ROWS] | reports | video]

import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Db } from '../src/platform/database/db.ts';
import { benchDemoMemory } from './demo-memory.ts';
import { askPostgres, inFolder, withServer } from './installation.ts';
import { benchLargeUpload } from './large-upload.ts';
import { benchLists, seedLists } from './lists.ts';
import { benchProjects } from './projects.ts';
import { benchReports } from './reports.ts';
import { benchSearch } from './search.ts';
import { seedStores } from './seed.ts';

const STORES = 100_000;

async function benchLocator(): Promise<void> {
  console.log(`Storing ${STORES.toLocaleString('en')} stores…`);
  async function seed(db: Db): Promise<void> {
    await seedStores(db, STORES);
    await seedLists(db);
  }
  await withServer(
    { seed, program: ['--import', 'tsx', fileURLToPath(new URL('server.ts', import.meta.url))] },
    async (url) => {
      await benchSearch(url);
      await benchLists(url);
    },
  );
  await inFolder((folder) => benchDemoMemory(join(folder, 'demo')));
}

const [chosen, rows = '10000'] = process.argv.slice(2);
const PARTS = {
  locator: benchLocator,
  projects: () => benchProjects(Number(rows)),
  reports: benchReports,
  video: benchLargeUpload,
};
const parts = Object.entries(PARTS).filter(([name]) => name === (chosen ?? name));
if (parts.length === 0 || !(Number(rows) >= 4)) {
  throw new Error(`Usage: npm run bench -- [${Object.keys(PARTS).join(' | ')}] [ROWS]`);
}

const [postgres] = await askPostgres('show server_version');
console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), Node ${process.version}, PostgreSQL ${postgres?.server_version}`,
);
for (const [, run] of parts) await run();
