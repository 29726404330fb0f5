import { expect, test } from 'vitest';
import { getBrand } from '../../core/brands.ts';
import { installationForTest } from '../../testing/installation.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { signedInAs } from '../../testing/users.ts';
import { updateBrand } from './manage-brands.ts';

test('a renamed brand keeps its old slugs, and only a system administrator moves the default', async () => {
  const app = await installationForTest();
  const admin = await signedInAs(app, 'SYSADMIN');
  const { body: solar } = await admin.post('/v1/brands', { name: 'Solar', slug: 'solar' });
  const staff = await signedInAs(app, 'RMANUFCT', { brandIds: [solar.id] });
  const change = async (client, body) => (await client.patch(`/v1/brands/${solar.id}`, body)).body;
  await addStores(app, [{ name: 'Sunny' }], solar.id);

  expect(await change(staff, { ...solar, name: 'Sun', slug: 'sun' })).toMatchObject({ name: 'Sun', slug: 'sun' });
  expect(await namesFound(app, { brand: 'solar' })).toEqual(['Sunny']);
  for (const slug of ['solar', 'default', 'portal', 'v2', '-x']) {
    expect((await admin.post('/v1/brands', { name: 'Copy', slug })).body).toMatchObject({
      status: 409,
      errors: [{ pointer: '/slug', code: 'slug_taken' }],
    });
  }
  expect((await change(staff, { slug: 'Sun Power' })).errors).toMatchObject([{ pointer: '/slug' }]);
  expect((await change(staff, { slug: 'solar' })).slug).toBe('solar');

  expect(await namesFound(app)).toEqual([]);
  expect((await change(staff, { isDefault: true })).status).toBe(403);
  expect((await change(admin, { isDefault: true })).isDefault).toBe(true);
  expect(await namesFound(app)).toEqual(['Sunny']);
  expect((await change(admin, { isDefault: false })).code).toBe('default_brand_needed');

  const log = await app.db.selectFrom('changes').select('fields').orderBy('id').execute();
  expect(log.map(({ fields }) => fields.toSorted())).toEqual([[], ['name', 'slug'], ['slug'], ['isDefault']]);
});

test('two changes to a brand at once both hold', async () => {
  const app = await installationForTest();
  const change = (patch) => app.transaction((tx) => updateBrand(tx, null, app.brand.id, patch, new Date()));
  // The first round opens the connections.
  for (const slug of ['sun', 'moon', 'star']) {
    await Promise.all([change({ slug }), change({ name: slug })]);
    expect(await getBrand(app.db)).toMatchObject({ slug, name: slug });
  }
});

test('the commands hold a name to the same rule as the API', async () => {
  const app = await installationForTest();
  await expect(app.run('brands add', { slug: 'sun', name: ' ' })).rejects.toThrow('A name is one line');
  const renaming = app.run('brands rename', { brand: 'default', slug: 'sun', name: 'Two\nlines' });
  await expect(renaming).rejects.toThrow('A name is one line');
});

test("a test mail comes from the brand's sender, and reports the mail server's answer", async () => {
  const smtp = await startMailServer();
  const app = await installationForTest({ SMTP_URL: smtp.url });
  const staff = await signedInAs(app, 'RMANUFCT', { language: 'de' });
  const send = async (body) => (await staff.post(`/v1/brands/${app.brand.id}/test-mail`, body)).body;
  await staff.patch('/v1/settings', { 'brand.mailSender': 'dealers@example.com' });

  expect(await send({})).toEqual({
    outcome: 'ACCEPTED',
    from: 'dealers@example.com',
    to: staff.user.email,
    answer: expect.stringMatching(/^250 /),
  });
  expect(smtp.received).toMatchObject([
    { subject: 'Testnachricht von Dealerhub', from: { value: [{ address: 'dealers@example.com' }] } },
  ]);

  smtp.refuseWith = 550;
  expect(await send({ to: 'gone@example.com' })).toMatchObject({
    outcome: 'REFUSED',
    answer: '550 Cannot deliver to gone@example.com',
  });

  // The mock speaks no TLS.
  app.platform.config.SMTP_URL = smtp.url.replace('smtp://', 'smtps://user:hush@');
  const failure = await send({});
  expect(failure.outcome).toBe('UNREACHABLE');
  expect(failure.answer).not.toContain('hush');

  Object.assign(app.platform.config, { SMTP_URL: undefined, isDemo: true });
  expect((await send({})).outcome).toBe('DEMO_MAILBOX');
  expect(await app.mailTo(staff.user.email)).toHaveLength(1);
});
