import { expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { logChanges } from '../../core/change-log.ts';
import { installationForTest } from '../../testing/installation.ts';
import { addPartner, addUser, signedInAs } from '../../testing/users.ts';
import { saveRelation } from '../partners/write-partners.ts';

test('the log says who changed which fields, keeps no values, and forgets a removed person', async () => {
  const app = await installationForTest();
  const partnerId = await addPartner(app);
  const admin = await signedInAs(app, 'ADMIN', { partnerId, firstname: 'Ada' });
  const { id } = await addUser(app, 'USER', { partnerId });
  for (const lastname of ['Renamed', 'Renamed']) await admin.patch(`/v1/users/${id}`, { firstname: 'Test', lastname });

  expect((await admin.get('/v1/changes', { q: 'ada lastname' })).body.list).toMatchObject([
    {
      author: { name: 'Ada User' },
      action: 'UPDATED',
      entity: 'USER',
      entityName: 'Test Renamed',
      fields: ['lastname'],
    },
  ]);
  await admin.delete(`/v1/users/${id}`);
  const { body } = await admin.get('/v1/changes');
  expect(body.list.map(({ action }) => action)).toEqual(['DELETED', 'UPDATED']);
  expect(JSON.stringify(body)).not.toContain('Renamed');
  expect((await admin.get('/v1/changes', { to: '2020-01-01' })).body.total).toBe(0);
});

test("on a partner that two brands share, neither brand reads the other's changes", async () => {
  const app = await installationForTest();
  const partnerId = await addPartner(app);
  await app.transaction(async (tx) => {
    const other = await createBrand(tx, 'other', 'Other');
    await saveRelation(tx, partnerId, other.id, {});
    const entries = [
      { fields: ['common'], partnerId },
      { fields: ['ours'], partnerId, brandId: app.brand.id },
      { fields: ['theirs'], partnerId, brandId: other.id },
      { fields: ['brand'], brandId: app.brand.id },
      { fields: ['installation'] },
    ];
    await logChanges(
      tx,
      null,
      entries.map((entry) => ({ ...entry, entity: 'PARTNER', action: 'UPDATED' })),
      new Date(),
    );
  });
  const seenBy = async (role, fields) =>
    (await (await signedInAs(app, role, fields)).get('/v1/changes', { sortOrder: 'DATE_ASC' })).body.list.flatMap(
      (row) => row.fields,
    );

  expect(await seenBy('RMANUFCT')).toEqual(['common', 'ours', 'brand']);
  expect(await seenBy('ADMIN', { partnerId })).toEqual(['common', 'ours', 'theirs']);
  expect(await seenBy('SYSADMIN')).toHaveLength(5);
});
