import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { HOUR_MS, later, MINUTE_MS } from '../../platform/clock.ts';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addLead } from '../../testing/leads.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, addUser, signedInAs, unique } from '../../testing/users.ts';
import { saveRelation } from '../partners/write-partners.ts';
import { remindOfLeads } from './jobs.ts';

const NOW = new Date();
const hoursAgo = (hours) => later(NOW, -hours * HOUR_MS);

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
beforeEach(() => app.setTime(NOW));
afterAll(() => app.close());

async function dealer(store = {}) {
  const partnerId = await addPartner(app);
  const email = `${unique('shop')}@example.com`;
  const [storeId] = await addStores(app, [{ partnerId, name: 'Sonne & Co', email, ...store }]);
  const boss = await signedInAs(app, 'ADMIN', { partnerId });
  return { partnerId, storeId, email, boss, lead: (fields) => addLead(app, storeId, fields) };
}

test("a reply reaches the visitor in their language with the dealer as Reply-To, and stops the lead's clock once", async () => {
  const { boss, lead, email } = await dealer();
  const id = await lead({ email: 'ola@example.com', language: 'de', createdAt: hoursAgo(2) });
  expect((await boss.post(`/v1/leads/${id}/notes`, { text: 'Seems keen' })).body.respondedAt).toBeNull();

  const text = 'Gern!\n<b>Morgen</b> um zehn?';
  const { body } = await boss.post(`/v1/leads/${id}/replies`, { text });
  expect(body).toMatchObject({
    status: 'CONTACTED',
    responseSeconds: 7200,
    messages: [{ kind: 'NOTE' }, { kind: 'REPLY', text, author: { id: boss.user.id } }],
  });
  const [mail, ...others] = await app.mailTo('ola@example.com');
  expect(others).toEqual([]);
  expect(mail).toMatchObject({ subject: 'Antwort von Sonne & Co', replyTo: { name: 'Sonne & Co', address: email } });
  expect(mail.text).toContain(text);
  expect(mail.html).not.toMatch(/<b>|keen/);

  app.setTime(later(NOW, 5 * MINUTE_MS));
  await boss.patch(`/v1/leads/${id}`, { ...body, status: 'WON' });
  const again = await boss.post(`/v1/leads/${id}/replies`, { text: 'Danke' });
  expect(again.body).toMatchObject({ status: 'WON', responseSeconds: 7200 });

  const logged = await app.db.selectFrom('changes').selectAll().where('entity', '=', 'LEAD').orderBy('id').execute();
  expect(logged.map(({ fields }) => fields.join())).toEqual(['messages', 'messages,status', 'status', 'messages']);
});

test('answers to a store without e-mail go to the writer', async () => {
  const { boss, lead } = await dealer({ email: null });
  await boss.post(`/v1/leads/${await lead({ email: 'kim@example.com' })}/replies`, { text: 'Hello' });
  expect((await app.mailTo('kim@example.com'))[0].replyTo.address).toBe(boss.user.email);
});

test('only a real change of status counts as an answer', async () => {
  const { boss, lead } = await dealer();
  const path = `/v1/leads/${await lead({ createdAt: hoursAgo(1) })}`;
  expect((await boss.patch(path, { status: 'NEW', assigneeID: boss.user.id })).body.responseSeconds).toBeNull();
  expect((await boss.patch(path, { status: 'LOST' })).body.responseSeconds).toBe(3600);
  expect(await app.mailTo(boss.user.email)).toEqual([]);
});

test('a lead goes to a colleague who may answer it, who is told once, and who is gone from it when removed', async () => {
  const { boss, lead, partnerId } = await dealer();
  const id = await lead();
  const path = `/v1/leads/${id}`;
  const seller = await signedInAs(app, 'RETAIL_SALE', { partnerId });
  const unfit = [
    await addUser(app, 'RETAIL_ACCOUNTING', { partnerId }),
    await addUser(app, 'USER', { partnerId: await addPartner(app) }),
    await addUser(app, 'RMANUFCT'),
  ];
  for (const user of unfit) {
    expect((await boss.patch(path, { assigneeID: user.id })).body.errors).toMatchObject([{ code: 'invalid_assignee' }]);
  }
  expect((await seller.get(`${path}/assignees`)).body.total).toBe(2);

  for (const _ of [1, 2]) await boss.patch(path, { assigneeID: seller.user.id });
  const mails = await app.mailTo(seller.user.email);
  expect(mails).toMatchObject([{ text: expect.stringContaining(`/portal/lead/${id}`) }]);
  expect(JSON.stringify(mails)).not.toContain('Alex');
  expect((await boss.get('/v1/leads', { assigneeID: seller.user.id })).body.total).toBe(1);

  const [note] = (await seller.post(`${path}/notes`, { text: 'Mine' })).body.messages;
  expect((await boss.delete(`${path}/notes/${note.id}`)).status).toBe(403);
  await boss.delete(`/v1/users/${seller.user.id}`);
  expect((await boss.get(path)).body).toMatchObject({ assignee: null, messages: [{ author: null }] });
  expect((await boss.get('/v1/leads', { assigned: false })).body.list).toMatchObject([{ id, assignee: null }]);
  expect((await boss.delete(`${path}/notes/${note.id}`)).status).toBe(204);
  expect((await boss.get(path)).body.messages).toEqual([]);
});

test('the list, its summary and its export follow the same filter', async () => {
  const { lead, partnerId: partnerID } = await dealer({ country: 'AT' });
  const answered = (status, arrived, hours) =>
    lead({ status, createdAt: new Date(arrived), respondedAt: later(new Date(arrived), hours * HOUR_MS) });
  const slow = await answered('LOST', '2026-03-01T00:00Z', 50);
  const quick = await answered('WON', '2026-03-31T23:59Z', 1);
  const middling = await answered('WON', '2026-04-01T00:00Z', 3);
  const open = await lead({ lastname: '=Müller', createdAt: new Date('2026-04-02T00:00Z') });
  const staff = await signedInAs(app, 'RMANUFCT');
  const found = async (query) => (await staff.get('/v1/leads', { partnerID, ...query })).body.list.map(({ id }) => id);

  expect(await found({})).toEqual([open, middling, quick, slow]);
  expect(await found({ sortOrder: 'RESPONSE_TIME_DESC' })).toEqual([slow, middling, quick, open]);
  expect(await found({ sortOrder: 'STATUS_ASC' })).toEqual([open, quick, middling, slow]);
  expect(await found({ from: '2026-03-01', to: '2026-03-31' })).toEqual([quick, slow]);
  expect(await found({ status: 'NEW,LOST', country: 'AT' })).toEqual([open, slow]);
  expect(await found({ answered: false })).toEqual([open]);
  expect(await found({ q: 'müller sonne' })).toEqual([open]);

  const summary = async (query) => (await staff.get('/v1/leads/summary', { partnerID, ...query })).body;
  expect(await summary({})).toEqual({
    total: 4,
    byStatus: { NEW: 1, CONTACTED: 0, WON: 2, LOST: 1 },
    answered: 3,
    answeredShare: 0.75,
    medianResponseSeconds: 3 * 3600,
  });
  expect(await summary({ status: 'WON' })).toMatchObject({ answeredShare: 1, medianResponseSeconds: 2 * 3600 });
  expect(await summary({ country: 'DE' })).toMatchObject({ answeredShare: null, medianResponseSeconds: null });

  const { body: csv } = await staff.get('/v1/leads', { partnerID, answered: false, format: 'csv' });
  expect(csv.trim().split('\r\n')).toMatchObject([
    expect.stringContaining('responseSeconds'),
    expect.stringContaining(",'=Müller,"),
  ]);
});

test('at a dealer that two brands share, staff see only the leads of the brand that they serve it for', async () => {
  const { boss, lead, partnerId } = await dealer();
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const manager = await signedInAs(app, 'KAM', { brandIds: [app.brand.id, other.id] });
  await app.transaction((tx) => saveRelation(tx, partnerId, other.id, { accountManagerId: manager.user.id }));
  const [ours, theirs] = [await lead(), await lead({ brandId: other.id })];

  for (const staff of [manager, await signedInAs(app, 'RMANUFCT', { brandIds: [other.id] })]) {
    expect((await staff.get('/v1/leads')).body.list).toMatchObject([{ id: theirs }]);
    expect((await staff.get(`/v1/leads/${ours}`)).status).toBe(404);
  }
  expect((await boss.get('/v1/leads')).body.total).toBe(2);
  expect((await boss.get('/v1/leads', { brand: 'other' })).body.total).toBe(1);
});

test('an unanswered lead is recalled once: to its assignee, else to all who may answer', async () => {
  const { boss, lead, partnerId } = await dealer();
  const seller = await addUser(app, 'USER', { partnerId });
  const [unassigned, assigned] = [
    await lead({ createdAt: hoursAgo(25) }),
    await lead({ createdAt: hoursAgo(25), assigneeId: seller.id }),
  ];
  const fresh = await lead({ createdAt: hoursAgo(23) });
  await lead({ createdAt: hoursAgo(25), respondedAt: NOW });
  await lead({ createdAt: hoursAgo(24 * 30) });
  const [withoutUsers] = await addStores(app, [{}]);
  const unmarkable = await addLead(app, withoutUsers, { createdAt: hoursAgo(25) });
  const recalled = async ({ email }) =>
    (await app.mailTo(email)).map(({ text }) => Number(/lead\/(\d+)/.exec(text)[1])).sort((a, b) => a - b);

  await app.run('settings set', { key: 'leads.remindAfterHours', value: 'null' });
  await remindOfLeads.run(app.platform);
  expect(await recalled(seller)).toEqual([]);

  await app.run('settings set', { key: 'leads.remindAfterHours', value: '24' });
  await Promise.all([remindOfLeads.run(app.platform), remindOfLeads.run(app.platform)]);
  expect(await recalled(boss.user)).toEqual([unassigned]);
  expect(await recalled(seller)).toEqual([unassigned, assigned]);
  expect((await (await signedInAs(app, 'RMANUFCT')).get(`/v1/leads/${unmarkable}`)).body.remindedAt).toBeNull();

  app.setTime(later(NOW, HOUR_MS));
  await remindOfLeads.run(app.platform);
  expect(await recalled(boss.user)).toEqual([unassigned, fresh]);
});

test("a lead's mail links to the inbox only if the company has someone to open it", async () => {
  const withUsers = await dealer();
  const [withoutUsers] = await addStores(app, [{ email: 'alone@example.com' }]);
  const visitor = { firstname: 'Alex', lastname: 'Example', email: 'alex@example.com', message: 'Hello' };
  for (const orgunitID of [withUsers.storeId, withoutUsers]) {
    const request = { ...visitor, orgunitID, privacyAccepted: true, captcha: await solvedCaptcha(app) };
    await app.post('/v1/trader/open/orgunit/store-locator/contact', request);
  }
  const [{ id }] = (await withUsers.boss.get('/v1/leads')).body.list;
  expect((await app.mailTo(withUsers.email))[0].text).toContain(`/portal/lead/${id}`);
  expect((await app.mailTo('alone@example.com'))[0].text).not.toContain('/portal/');
});
