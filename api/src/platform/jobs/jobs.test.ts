import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { HOUR_MS } from '../clock.ts';
import { startHeartbeat } from './heartbeat.ts';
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

test('one that was replaced meanwhile leaves nothing behind', async () => {
  const app = await installationForTest();
  const { job, done } = recordingJob();
  await enqueue(app.db, job, { note: 'orphan' }, 'same');
  await sql`update graphile_worker._private_jobs set locked_at = now() - interval '1 minute', locked_by = 'killed'`.execute(
    app.db,
  );
  await enqueue(app.db, job, { note: 'replacement' }, 'same');

  onTestFinished(await startJobRunner(app.platform, [job]));
  const queued = async () => (await sql`select from graphile_worker.jobs`.execute(app.db)).rows;
  await expect.poll(queued, { timeout: 30_000 }).toEqual([]);
  expect(done).toEqual(['replacement']);
});

test('a job whose process was killed before its first heartbeat is run too', async () => {
  const app = await installationForTest();
  const { job, done } = recordingJob();
  await enqueue(app.db, { ...job, queue: () => 'notes' }, { note: 'orphan' });
  for (const table of ['jobs', 'job_queues']) {
    await sql`update ${sql.table(`graphile_worker._private_${table}`)}
      set locked_at = now() - interval '1 minute', locked_by = 'unknown'`.execute(app.db);
  }

  onTestFinished(await startJobRunner(app.platform, [job]));
  await expect.poll(() => done, { timeout: 30_000 }).toEqual(['orphan']);
});

test('a heartbeat frees the jobs that its runner holds without running them', async () => {
  const app = await installationForTest();
  const { job } = recordingJob();
  for (const note of ['running', 'dropped']) await enqueue(app.db, { ...job, queue: () => note }, { note });
  for (const table of ['jobs', 'job_queues']) {
    await sql`update ${sql.table(`graphile_worker._private_${table}`)}
      set locked_at = now() - interval '1 hour', locked_by = 'living'`.execute(app.db);
  }
  const { rows } = await sql`select id::text from graphile_worker.jobs where queue_name = 'running'`.execute(app.db);

  onTestFinished(await startHeartbeat(app.platform, 'living', new Set([rows[0].id])));
  const locked = sql`select queue_name from graphile_worker.jobs where locked_at is not null
    union all select queue_name from graphile_worker._private_job_queues where locked_at is not null`;
  expect((await locked.execute(app.db)).rows).toEqual([{ queueName: 'running' }, { queueName: 'running' }]);
});

test('a daily job whose time passed while no process ran is made up for', async () => {
  const app = await installationForTest();
  const { job, done } = recordingJob();
  const missed = new Date(Date.now() - 2 * HOUR_MS);
  await sql`insert into graphile_worker._private_known_crontabs (identifier, known_since)
    values (${job.name}, now() - interval '1 week')`.execute(app.db);

  const daily = { ...job, schedule: `${missed.getUTCMinutes()} ${missed.getUTCHours()} * * *` };
  onTestFinished(await startJobRunner(app.platform, [daily]));
  await expect.poll(() => done, { timeout: 30_000 }).toHaveLength(1);
});

test.runIf(process.env.TEST_DATABASE_URL)("a queue's first jobs do not wait for each other's commit", async () => {
  const app = await installationForTest();
  const { job, done } = recordingJob();
  const queued = { ...job, queue: () => 'notes' };
  onTestFinished(await startJobRunner(app.platform, [queued]));
  const tasks = sql`select from graphile_worker._private_tasks`;
  await expect.poll(async () => (await tasks.execute(app.db)).rows, { timeout: 30_000 }).toHaveLength(1);

  const first = await app.db.startTransaction().execute();
  onTestFinished(() => first.rollback().execute());
  await enqueue(first, queued, { note: 'never committed' });
  await app.transaction((tx) => enqueue(tx, queued, { note: 'second' }));
  await expect.poll(() => done, { timeout: 30_000 }).toEqual(['second']);
});
