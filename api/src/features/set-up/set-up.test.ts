import { expect, test } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { signedInAs } from '../../testing/users.ts';

test('the checklist starts empty, and ticks itself off as the brand is set up', async () => {
  const app = await installationForTest();
  const admin = await signedInAs(app, 'SYSADMIN');
  const done = async () =>
    (await admin.get('/v1/set-up-steps')).body.list.filter((row) => row.done).map((row) => row.step);
  const set = (key, value) => app.run('settings set', { key, value });
  expect(await done()).toEqual([]);

  await app.run('brands rename', { brand: 'default', slug: 'sun', name: 'Sun' });
  await set('brand.mailSender', 'hello@example.com');
  await set('brand.imprintUrl', 'https://example.com/imprint');
  await addStores(app, [{}]);
  expect(await done()).toEqual(['BRAND', 'STORES']);

  Object.assign(app.platform.config, { PUBLIC_URL: 'https://hub.example', SMTP_URL: 'smtp://127.0.0.1' });
  await set('brand.privacyUrl', 'https://example.com/privacy');
  await namesFound(app);
  await expect.poll(done, { timeout: 20_000 }).toHaveLength(6);
});
