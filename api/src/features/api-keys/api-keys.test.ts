import { afterAll, beforeAll, expect, test } from 'vitest';
import { API_SCOPES, scopesWith } from '../../core/api-scopes.ts';
import { createBrand } from '../../core/brands.ts';
import { later } from '../../platform/clock.ts';
import { contract } from '../../testing/contract.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { keyOf } from '../../testing/integrations.ts';
import { addLead } from '../../testing/leads.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, clientWith, signedInAs } from '../../testing/users.ts';
import { saveRelation } from '../partners/write-partners.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation({ RATE_LIMIT: 'on' });
});
afterAll(() => app.close());

async function company(store = { email: 'shop@example.com' }) {
  const partnerId = await addPartner(app);
  const [storeId] = await addStores(app, [{ partnerId, ...store }]);
  return { partnerId, leadId: await addLead(app, storeId), admin: await signedInAs(app, 'ADMIN', { partnerId }) };
}

test('a key is shown once, stored as a hash, and stops when it is revoked', async () => {
  const { admin } = await company();
  const crm = await keyOf(app, admin, ['leads:read']);
  expect((await crm.get('/v1/leads')).body.total).toBe(1);

  const { body } = await admin.get('/v1/api-keys');
  expect(body.list).toMatchObject([{ name: 'CRM', hint: crm.key.slice(0, 10), createdBy: { name: 'Test User' } }]);
  const stored = await app.db.selectFrom('apiKeys').selectAll().execute();
  expect(JSON.stringify([body, stored, app.logLines])).not.toContain(crm.key.slice(10));

  for (const _ of [1, 2]) expect((await admin.delete(`/v1/api-keys/${crm.id}`)).status).toBe(204);
  expect(await crm.get('/v1/leads')).toMatchObject({ status: 401, body: { code: 'invalid_api_key' } });
  expect((await admin.get('/v1/api-keys', { revoked: false })).body.total).toBe(0);
  const changes = (await admin.get('/v1/changes', { entity: 'API_KEY' })).body.list;
  expect(changes).toMatchObject([{ action: 'REVOKED', entityName: 'CRM' }, { action: 'CREATED' }]);
});

test("a key does what its scopes allow, within its partner's or brand's records", async () => {
  const [ours, theirs] = [await company(), await company()];
  const reader = await keyOf(app, ours.admin, ['leads:read']);
  expect((await reader.get(`/v1/leads/${theirs.leadId}`)).status).toBe(404);
  expect(await reader.patch(`/v1/leads/${ours.leadId}`, { status: 'WON' })).toMatchObject({
    status: 403,
    body: { detail: 'This API key needs the scope leads:write.' },
  });

  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const root = await signedInAs(app, 'SYSADMIN');
  const ofBrand = await keyOf(app, root, ['leads:read']);
  const ofOther = await keyOf(app, root, ['leads:read'], { brand: other.slug });
  expect((await ofBrand.get(`/v1/leads/${theirs.leadId}`)).status).toBe(200);
  expect((await ofOther.get(`/v1/leads/${theirs.leadId}`)).status).toBe(404);
  expect((await root.get('/v1/api-keys', { brand: 'other' })).body.list).toMatchObject([{ id: ofOther.id }]);
});

test('scopes never exceed those of the creator', async () => {
  const { admin, partnerId } = await company();
  const wish = { name: 'Warehouse', scopes: ['deliveries:write'] };
  expect((await admin.post('/v1/api-keys', wish)).body.code).toBe('scope_not_grantable');
  expect((await admin.get('/v1/api-scopes')).body.list).toContainEqual({ code: 'deliveries:write', grantable: false });
  const distributor = await signedInAs(app, ['ADMIN', 'SOLARDIST'], { partnerId });
  expect((await distributor.post('/v1/api-keys', wish)).status).toBe(201);

  const erp = await keyOf(app, admin, ['partners:write']);
  expect((await erp.post('/v1/partners', {})).status).toBe(403);
});

test('a key with every scope reaches neither users, keys, webhooks, settings nor a profile', async () => {
  const almighty = await keyOf(app, await signedInAs(app, 'SYSADMIN'), API_SCOPES);
  const closed = /^(users\.|apiKeys\.|brands\.|installation\.|profile)/;
  const outcomes = new Set();
  for (const [path, methods] of Object.entries(contract.paths)) {
    for (const [method, { 'x-permission': permission = '' }] of Object.entries(methods)) {
      if (closed.test(permission))
        outcomes.add((await almighty.send(method.toUpperCase(), path.replace(/\{\w+\}/g, '1'))).status);
    }
  }
  expect([...outcomes]).toEqual([403]);
  expect(scopesWith('projects.manage', 'COMPANY')).toEqual([]);
});

test('a key outlives its creator, is named as the author, and is nobody among the users', async () => {
  const { admin, partnerId, leadId } = await company();
  const crm = await keyOf(app, admin, ['leads:write']);
  const successor = await signedInAs(app, 'ADMIN', { partnerId });
  expect((await successor.delete(`/v1/users/${admin.user.id}`)).status).toBe(204);

  const { body: lead } = await crm.post(`/v1/leads/${leadId}/replies`, { text: 'Gladly' });
  const { author } = lead.messages[0];
  expect(author.name).toBe('CRM (API)');
  expect((await successor.get('/v1/changes', { entity: 'LEAD' })).body.list).toMatchObject([{ author }]);
  expect((await successor.get('/v1/api-keys')).body.list).toMatchObject([{ createdBy: null }]);
  expect((await crm.get(`/v1/leads/${leadId}/assignees`)).body.list).toMatchObject([{ id: successor.user.id }]);
  expect((await (await signedInAs(app, 'SYSADMIN')).get(`/v1/users/${author.id}`)).status).toBe(404);
});

test('a key cannot reply for a store whose visitor would have nobody to answer to', async () => {
  const { admin, leadId } = await company({ email: null });
  const crm = await keyOf(app, admin, ['leads:write']);
  expect((await crm.post(`/v1/leads/${leadId}/replies`, { text: 'Gladly' })).body.code).toBe('no_reply_address');
});

test('a key stops while its partner is inactive or not approved', async () => {
  const { admin, partnerId } = await company();
  const crm = await keyOf(app, admin, ['leads:read']);
  const setActive = (active) => app.transaction((tx) => saveRelation(tx, partnerId, app.brand.id, { active }));
  await setActive(false);
  expect((await crm.get('/v1/leads')).status).toBe(401);
  await setActive(true);
  expect((await crm.get('/v1/leads')).status).toBe(200);
  await app.db.updateTable('partners').set({ approval: 'REJECTED' }).where('id', '=', partnerId).execute();
  expect((await crm.get('/v1/leads')).status).toBe(401);
});

test('each key has its own, higher rate limit, and a mistyped one has none', async () => {
  const { admin } = await company();
  const [first, second] = [await keyOf(app, admin, ['leads:read']), await keyOf(app, admin, ['leads:read'])];
  const allowance = async (client) => {
    const { headers } = await client.get('/v1/leads');
    return [headers['x-ratelimit-remaining'], headers['x-ratelimit-limit']].join(' of ');
  };
  expect([await allowance(first), await allowance(first), await allowance(second)]).toEqual([
    '5999 of 6000',
    '5998 of 6000',
    '5999 of 6000',
  ]);
  expect(await allowance(clientWith(app, `${first.key}0`))).toMatch(/ of 1200$/);
});

test('the last use is recorded once a minute', async () => {
  const { admin } = await company();
  const crm = await keyOf(app, admin, ['leads:read']);
  const start = new Date();
  const lastUseAfter = async (seconds) => {
    app.setTime(later(start, seconds * 1000));
    await crm.get('/v1/leads');
    return (Date.parse((await admin.get('/v1/api-keys')).body.list[0].lastUsedAt) - start) / 1000;
  };
  expect([await lastUseAfter(0), await lastUseAfter(59), await lastUseAfter(61)]).toEqual([0, 0, 61]);
});
