// npm run bench -- [locator | demo | projects [ROWS] | reports | video]

import { cpus } from 'node:os';
import { benchDemoMemory } from './demo-memory.ts';
import { askPostgres } from './installation.ts';
import { benchLargeUpload } from './large-upload.ts';
import { benchLocator } from './locator.ts';
import { benchProjects } from './projects.ts';
import { benchReports } from './reports.ts';

const [chosen, rows = '10000'] = process.argv.slice(2);
const PARTS = {
  locator: benchLocator,
  demo: benchDemoMemory,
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
