import { expect, test } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { deliver, solarWorld } from '../../testing/projects.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { addPartner, addUser, signedInAs } from '../../testing/users.ts';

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
  await addUser(app, 'ADMIN', { partnerId: await addPartner(app) });
  await expect.poll(done, { timeout: 20_000 }).toHaveLength(7);
});

test('a brand with panels is led on to certificates and, unless it switches its programmes off, to coins', async () => {
  const app = await installationForTest();
  const admin = await signedInAs(app, 'SYSADMIN');
  const solar = async () => (await admin.get('/v1/set-up-steps')).body.list.filter(({ goal }) => goal === 'SOLAR');
  const open = async () => (await solar()).filter(({ done }) => !done).map(({ step }) => step);
  await admin.post('/v1/products', { name: 'Kettle' });
  expect(await solar()).toEqual([]);

  await admin.post('/v1/products', { name: 'Dawn 400', family: 'Dawn', watts: 400 });
  await addPartner(app, { country: 'AU', relation: { tier: 'RCSP' } });
  expect(await open()).toEqual(['WARRANTY', 'DISTRIBUTORS', 'DELIVERIES', 'PROGRAMME', 'MEMBERS']);

  // Its panels are ones that the presets have rates for.
  await solarWorld(app);
  expect(await open()).toEqual(['WARRANTY', 'DELIVERIES']);
  await deliver(app, 1);
  await admin.patch('/v1/settings', { 'certificates.termsUrl': 'https://example.com/warranty' });
  expect(await open()).toEqual([]);

  for (const { id } of (await admin.get('/v1/programmes')).body.list) {
    await admin.patch(`/v1/programmes/${id}`, { active: false });
  }
  expect((await solar()).map(({ step }) => step)).toEqual(['WARRANTY', 'DISTRIBUTORS']);
});
