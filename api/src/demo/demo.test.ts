import { expect, test } from 'vitest';
import { installationForTest } from '../testing/installation.ts';
import { ensureDemo } from './demo.ts';

test('an installation with an administrator is no demo, even before its first store', async () => {
  const app = await installationForTest();
  await app.run('create-admin', { email: 'boss@example.com' });
  expect(await ensureDemo(app.platform, { print() {}, progress() {} })).toBe(false);
  expect(await app.db.selectFrom('stores').select('id').execute()).toEqual([]);
});
