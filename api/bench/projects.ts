import { deepStrictEqual, ok } from 'node:assert';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { SMTPServer } from 'smtp-server';
import type { ProjectUpload, UploadedRow } from '../src/features/project-uploads/schemas.ts';
import type { Db } from '../src/platform/database/db.ts';
import { withServer } from './installation.ts';
import { median, report } from './load.ts';
import { queryPoints, seedStores } from './seed.ts';
import { INSTALLER, PANELS_PER_ROW, projectsFile, seedInstaller } from './seed-projects.ts';

const STORES = 5000;
const TARGET = { rows: 10_000, seconds: 60, growth: 1.3, searchMs: 1000 };
const LARGE_PROJECT = 20_000;
const MAILS_TIMED = 50;
const LONGEST_WAIT_SECONDS = 600;
const UPLOADS = '/v1/solar/project-uploads';

type Call = (path: string, init?: RequestInit) => Promise<Response>;

const secondsSince = (start: number): number => (performance.now() - start) / 1000;
const json = async <Answer>(response: Promise<Response>): Promise<Answer> => (await response).json() as Answer;

const caller =
  (url: string, headers = {}): Call =>
  async (path, init) => {
    const response = await fetch(url + path, { ...init, headers: { ...headers, ...init?.headers } });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  };

async function signIn(url: string): Promise<Call> {
  const login = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(INSTALLER) };
  const { accessToken } = await json<{ accessToken: string }>(caller(url)('/v1/auth/login', login));
  return caller(url, { authorization: `Bearer ${accessToken}` });
}

async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  const start = performance.now();
  while (!(await isDone())) {
    ok(secondsSince(start) < LONGEST_WAIT_SECONDS, 'The server did not finish');
    await setTimeout(250);
  }
}

/** From sending the file, through its preview, to its last registration. */
async function upload(call: Call, file: string): Promise<{ id: number; seconds: number; previewSeconds: number }> {
  const start = performance.now();
  const sending = { method: 'POST', headers: { 'content-type': 'text/csv' }, body: file };
  const { id, rowCount } = await json<ProjectUpload>(call(UPLOADS, sending));
  const read = () => json<ProjectUpload>(call(`${UPLOADS}/${id}`));
  await until(async () => (await read()).status !== 'CHECKING');
  const previewSeconds = secondsSince(start);
  await call(`${UPLOADS}/${id}/register`, { method: 'POST' });
  await until(async () => (await read()).status !== 'REGISTERING');
  deepStrictEqual((await read()).counts, { pending: 0, ready: 0, registered: rowCount, skipped: 0, rejected: 0 });
  return { id, previewSeconds, seconds: secondsSince(start) };
}

/** Starts ten searches a second, whether or not the last is answered, and gives their times in rising order. */
async function searchingDuring<Result>(url: string, work: () => Promise<Result>): Promise<[Result, number[]]> {
  const points = queryPoints(1000);
  async function search(count: number): Promise<number> {
    const { lat, lng } = points[count % points.length] ?? {};
    const start = performance.now();
    await json(caller(url)(`/v1/consumer/trader?lat=${lat}&lng=${lng}&radius=100&limit=20`));
    return Math.round(performance.now() - start);
  }
  await search(0);
  const searches: Promise<number>[] = [];
  const timer = setInterval(() => searches.push(search(searches.length)), 100);
  const result = await work().finally(() => clearInterval(timer));
  return [result, (await Promise.all(searches)).sort((a, b) => a - b)];
}

async function benchUpload(url: string, call: Call, rows: number): Promise<number> {
  const file = projectsFile(rows, PANELS_PER_ROW);
  const [{ seconds, previewSeconds }, times] = await searchingDuring(url, () => upload(call, file));
  const { balance } = await json<{ balance: number }>(call('/v1/coins'));
  ok(balance > 0, 'The projects earned no coins');
  const allowed = (TARGET.seconds * rows) / TARGET.rows;
  const figure = `${rows} projects of ${PANELS_PER_ROW} panels: ${seconds.toFixed(1)} s, ${previewSeconds.toFixed(1)} s of it for the preview`;
  if (rows < TARGET.rows) console.log(figure);
  else report(figure, `under ${allowed} s`, seconds < allowed);
  const p99 = times[Math.floor(times.length * 0.99)] ?? Number.NaN;
  report(
    `${times.length} searches meanwhile: median ${median(times)} ms, p99 ${p99} ms, slowest ${times.at(-1)} ms`,
    `p99 under ${TARGET.searchMs} ms`,
    p99 < TARGET.searchMs,
  );
  return seconds;
}

async function benchMails(rows: number, received: () => number): Promise<void> {
  const [before, start] = [received(), performance.now()];
  await until(() => received() >= Math.min(rows, before + MAILS_TIMED));
  const perSecond = (received() - before) / secondsSince(start);
  console.log(`Certificate mails: ${before} during the upload.`);
  if (before === rows) return;
  const minutes = ((rows - before) / perSecond / 60).toFixed(1);
  console.log(
    `The next ${received() - before} came at ${perSecond.toFixed(1)} a second. At that rate, the rest take ${minutes} min.`,
  );
}

async function benchLargeProject(call: Call, firstPanel: number): Promise<void> {
  const { id, seconds } = await upload(call, projectsFile(1, LARGE_PROJECT, firstPanel));
  const [row] = (await json<{ list: UploadedRow[] }>(call(`${UPLOADS}/${id}/rows`))).list;
  deepStrictEqual(row?.panelCount, LARGE_PROJECT);
  const start = performance.now();
  const pdf = Buffer.from(await (await call(`/v1/solar/projects/${row?.projectID}/certificate`)).arrayBuffer());
  const pages = pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length;
  ok(pages, 'The certificate has no pages');
  console.log(
    `One project of ${LARGE_PROJECT} panels: registered in ${seconds.toFixed(1)} s; its certificate of ${pages} pages in ${secondsSince(start).toFixed(1)} s`,
  );
}

/** Uploads a quarter of the rows, then all of them, each on a new installation that runs its jobs and sends its mail. */
export async function benchProjects(rows: number): Promise<void> {
  let received = 0;
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData(stream, _session, done) {
      stream.resume().once('end', () => {
        received++;
        done();
      });
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const setup = (panels: number) => ({
    smtpUrl: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    async seed(db: Db) {
      console.log(`Storing ${STORES} stores and ${panels} delivered panels…`);
      await seedStores(db, STORES);
      await sql`vacuum analyze`.execute(db);
      await seedInstaller(db, panels);
    },
  });

  try {
    const quarter = Math.round(rows / 4);
    const quarterSeconds = await withServer(setup(quarter * PANELS_PER_ROW), async ({ url }) =>
      benchUpload(url, await signIn(url), quarter),
    );
    received = 0;
    await withServer(setup(rows * PANELS_PER_ROW + LARGE_PROJECT), async ({ url }) => {
      const call = await signIn(url);
      const growth = (await benchUpload(url, call, rows)) / rows / (quarterSeconds / quarter);
      report(
        `A row takes ${growth.toFixed(2)} times as long as in the quarter`,
        `at most ${TARGET.growth}`,
        growth <= TARGET.growth,
      );
      await benchMails(rows, () => received);
      await benchLargeProject(call, rows * PANELS_PER_ROW);
    });
  } finally {
    smtp.close();
  }
}
