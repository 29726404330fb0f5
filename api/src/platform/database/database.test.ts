import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/migrations.ts';
import { installationForTest } from '../../testing/installation.ts';
import { migrate } from './migrate.ts';

const secretNames = async (db) =>
  (await db.selectFrom('secrets').select('name').where('name', '!=', 'access-tokens').orderBy('name').execute()).map(
    ({ name }) => name,
  );

test('simultaneous transactions commit and roll back on their own', async () => {
  const app = await installationForTest();
  await Promise.allSettled(
    ['a', 'b', 'c', 'd'].map((name) =>
      app.transaction(async (tx) => {
        await tx.insertInto('secrets').values({ name, value: '' }).execute();
        await sql`select 1 / ${name === 'b' || name === 'c' ? 0 : 1}::int`.execute(tx);
      }),
    ),
  );
  expect(await secretNames(app.db)).toEqual(['a', 'd']);
});

test('using the database inside a transaction throws instead of hanging or escaping', async () => {
  const app = await installationForTest();
  await expect(app.transaction(() => secretNames(app.db))).rejects.toThrow(/through its `tx`/);
});

test('big numbers, dates and bytes read the same on both databases', async () => {
  const { db } = await installationForTest();
  const { rows } = await sql`
    select 5000000000::int8 as big, 1.5::numeric as decimal, '2023-01-01'::date as day, ${Buffer.from('hi')}::bytea as bytes
  `.execute(db);
  expect(rows).toEqual([{ big: 5_000_000_000, decimal: 1.5, day: '2023-01-01', bytes: Buffer.from('hi') }]);
});

test('a migration runs once, a failed one leaves nothing, and a later database is refused', async () => {
  const { db } = await installationForTest();
  const good = { name: '9000-good', script: `insert into secrets values ('once', '')` };
  await expect(migrate(db, [...MIGRATIONS, good, { name: '9001-bad', script: 'nonsense' }])).rejects.toThrow(/syntax/);
  expect(await secretNames(db)).toEqual([]);

  await Promise.all([1, 2].map(() => migrate(db, [...MIGRATIONS, good])));
  expect(await secretNames(db)).toEqual(['once']);
  await expect(migrate(db, MIGRATIONS)).rejects.toThrow(/later version/);
});
