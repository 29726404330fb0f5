import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { enqueue } from './job.ts';
import { startJobRunner } from './runner.ts';

function recordingJob() {
  const done = [];
  return { done, job: { name: 'record', run: async (_platform, { note }) => void done.push(note) } };
}

test('a job runs only if its transaction commits', async () => {
  const app = await installationForTest();
  const { job, done } = recordingJob();
  onTestFinished(await startJobRunner(app.platform, [job]));

  const failing = app.transaction(async (tx) => {
    await enqueue(tx, job, { note: 'rolled back' });
    throw new Error('No');
  });
  await expect(failing).rejects.toThrow('No');
  await app.transaction((tx) => enqueue(tx, job, { note: 'committed' }));
  await expect.poll(() => done, { timeout: 10_000 }).toEqual(['committed']);
});

test('a job that a killed process had taken is run by the next', async () => {
  const app = await installationForTest();
  const { job, done } = recordingJob();
  await enqueue(app.db, job, { note: 'orphan' });
  await sql`update graphile_worker._private_jobs set locked_at = now(), locked_by = 'killed'`.execute(app.db);
  await sql`insert into job_runners values ('killed', now() - interval '1 minute')`.execute(app.db);

  onTestFinished(await startJobRunner(app.platform, [job]));
  await expect.poll(() => done, { timeout: 10_000 }).toEqual(['orphan']);
});
