import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { request } from 'undici';
import { acting, type Identity, loadIdentity } from '../src/core/actor.ts';
import { getBrand } from '../src/core/brands.ts';
import { LARGEST_FILE } from '../src/features/contests/awards/files.ts';
import { addContest } from '../src/features/contests/manage-contests.ts';
import { addToDate, utcDate } from '../src/platform/clock.ts';
import { type Db, inTransaction } from '../src/platform/database/db.ts';
import { MEGABYTE } from '../src/platform/sizes.ts';
import { withServer } from './installation.ts';
import { report } from './load.ts';
import { INSTALLER, seedInstaller } from './seed-projects.ts';

const MP4_START = Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1');

async function seedAward(db: Db): Promise<number> {
  await seedInstaller(db, 1);
  const user = await db.selectFrom('users').select('id').executeTakeFirstOrThrow();
  const author = acting((await loadIdentity(db, user.id)) as Identity, 'campaigns.read');
  const [brand, now] = [await getBrand(db), new Date()];
  const texts = { name: 'Award', slug: 'award', description: 'Award', terms: 'Terms' };
  const dates = { timeZone: 'UTC', startsOn: utcDate(now), endsOn: addToDate(utcDate(now), { days: 1 }) };
  return inTransaction(db, (tx) =>
    addContest(tx, author, brand.id, { kind: 'AWARD', published: true, ...texts, ...dates }, now),
  );
}

function* video(): Generator<Buffer> {
  const block = Buffer.concat([MP4_START, randomBytes(MEGABYTE)], MEGABYTE);
  for (let sent = 0; sent < LARGEST_FILE; sent += block.length) yield block;
}

/** How far the largest file that an award takes raises the server's resident memory. */
export async function benchLargeUpload(): Promise<void> {
  let awardId = 0;
  async function seed(db: Db): Promise<void> {
    awardId = await seedAward(db);
  }
  await withServer({ seed }, async ({ url, megabytes }) => {
    const json = { 'content-type': 'application/json' };
    const login = await request(`${url}/v1/auth/login`, {
      method: 'POST',
      headers: json,
      body: JSON.stringify(INSTALLER),
    });
    const { accessToken } = (await login.body.json()) as { accessToken: string };

    const [before, start] = [megabytes('now'), performance.now()];
    let peak = before;
    const sampling = setInterval(() => {
      peak = Math.max(peak, megabytes('now'));
    }, 5);
    const answer = await request(`${url}/v1/contests/${awardId}/files?name=roof.mp4`, {
      method: 'POST',
      headers: { authorization: `Bearer ${accessToken}`, 'content-type': 'application/octet-stream' },
      body: Readable.from(video()),
    }).finally(() => clearInterval(sampling));
    const stored = (await answer.body.json()) as { size?: number };
    if (stored.size !== LARGEST_FILE) throw new Error(`The upload failed: ${JSON.stringify(stored)}`);

    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const rise = `raises the server's memory by ${peak - before} MB, from ${before}`;
    report(`A ${LARGEST_FILE / MEGABYTE} MB upload takes ${seconds} s and ${rise}`, 'under 100', peak - before < 100);
  });
}
