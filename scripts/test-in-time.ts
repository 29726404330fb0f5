// tsx scripts/test-in-time.ts browser|api DEADLINE
// Runs a suite's files, the essential ones first, and starts no more of the others after the deadline (Unix time).
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createVitest } from 'vitest/node';
import { batches } from '../api/src/platform/batches.ts';

const SUITES = {
  browser: { options: { config: 'e2e/vitest.config.ts' }, atOnce: 1, essential: /\/(budget|journey|search)\.test/ },
  api: {
    options: { project: 'api' },
    atOnce: 10,
    essential: /\/(database|geometry|jobs|payouts|projects|sales|spending|vouchers)\.test/,
  },
};

/** These take minutes, so they must start that much earlier. */
const LONG = { files: /src\/access\.test|e2e\/demo\.test|portal\/accessibility\.test/, ms: 240_000 };

const [name, seconds] = process.argv.slice(2);
const { options, atOnce, essential } = SUITES[name as keyof typeof SUITES];
const deadline = Number(seconds) * 1000;
const isInTime = (file: string): boolean => Date.now() + (LONG.files.test(file) ? LONG.ms : 0) < deadline;

const vitest = await createVitest('test', { ...options, watch: false, retry: 1 });
await vitest.standalone();
const files = (await vitest.globTestSpecifications()).sort((a, b) => a.moduleId.localeCompare(b.moduleId));
const others = files.filter(({ moduleId }) => !essential.test(moduleId));
// Each change to the server or the portal starts at another file, so that none is left out for long.
const checksum = (part: string): number => Number.parseInt(readFileSync(`dist/.${part}.stamp`, 'utf8').slice(0, 8), 16);
others.push(...others.splice(0, (checksum('api') + checksum('portal')) % others.length));

await vitest.runTestSpecifications(files.filter((file) => !others.includes(file)));
const leftOut: string[] = [];
for (const batch of batches(others, atOnce)) {
  const inTime = batch.filter(({ moduleId }) => isInTime(moduleId));
  for (const file of batch) if (!inTime.includes(file)) leftOut.push(basename(file.moduleId, '.test.ts'));
  if (inTime.length > 0) await vitest.runTestSpecifications(inTime);
}
await vitest.close();
if (leftOut.length > 0)
  console.log(`No time for ${leftOut.length} of ${files.length} ${name} files: ${leftOut.join(' ')}`);
