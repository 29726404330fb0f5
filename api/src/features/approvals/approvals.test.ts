import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { ADDRESS, addRegistration, addSignUp, newEmail } from '../../testing/newcomers.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { addPartner, addUser, signedInAs, unique } from '../../testing/users.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let marketing: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'RMANUFCT');
  marketing = await signedInAs(app, 'COMGROUP');
});
afterAll(() => app.close());

const approve = (id, body = {}, as = staff) => as.post(`/v1/approvals/${id}/approve`, body);
const reject = (id, reason = 'No') => staff.post(`/v1/approvals/${id}/reject`, { reason });
const statusOf = async (id) => (await staff.get(`/v1/approvals/${id}`)).body.status;
const rowOf = (table, column, value) =>
  app.db.selectFrom(table).selectAll().where(column, '=', value).executeTakeFirst();
const lastMail = async (email) => (await app.mailTo(email)).at(-1).text;

test('an approved store is listed with its tier, and its contact is invited', async () => {
  const [email, displayname] = [newEmail(), unique('Store')];
  const id = await addRegistration(app, { email, displayname });
  expect(await lastMail(marketing.user.email)).toContain(displayname);
  expect((await approve(id, { tier: 'TIN' })).body.errors).toMatchObject([{ pointer: '/tier' }]);

  expect((await approve(id, { tier: 'RCSP_GOLD' })).body).toMatchObject({
    status: 'APPROVED',
    access: 'INVITED',
    decidedBy: { id: staff.user.id },
    orgunit: { partner: { tier: 'RCSP_GOLD', userCount: 1 } },
  });
  expect(await namesFound(app)).toContain(displayname);
  expect(await lastMail(email)).toContain('/portal/recover-password/');
});

test('a store without a pin is pointed out', async () => {
  const id = await addRegistration(app, { placed: false });
  expect((await staff.get(`/v1/approvals/${id}`)).body.hasPin).toBe(false);
});

test('a rejection is mailed and kept, makes no account, and allows a new sign-up', async () => {
  const email = newEmail();
  const id = await addSignUp(app, { email });
  expect((await reject(id, ' ')).status).toBe(400);
  await reject(id, 'Not in <your> region');

  expect(await lastMail(email)).toContain('Not in <your> region');
  expect(await rowOf('users', 'email', email)).toBeUndefined();
  expect(await rowOf('partners', 'id', id)).toMatchObject({ approval: 'REJECTED' });
  const again = await addSignUp(app, { email });
  const listed = async (status) => (await staff.get('/v1/approvals', { q: email, status })).body.list;
  expect(await listed('REJECTED')).toMatchObject([{ orgunitID: id, reason: 'Not in <your> region' }]);
  expect(await listed('PENDING')).toMatchObject([{ orgunitID: again }]);
});

test('of decisions made at once, one counts', async () => {
  const id = await addSignUp(app);
  const answers = await Promise.all([approve(id), reject(id), approve(id)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
});

test('an address that has an account elsewhere is left to it', async () => {
  const other = await addUser(app, 'USER', { partnerId: await addPartner(app) });
  const { body } = await approve(await addRegistration(app, { email: other.email }));
  expect(body).toMatchObject({ status: 'APPROVED', access: 'ADDRESS_IN_USE' });
  expect(await rowOf('users', 'id', other.id)).toEqual(other);
  expect(await lastMail(other.email)).not.toContain('/portal/');
});

test('marketing decides on stores, but not on partners or tiers', async () => {
  const [partner, store] = [await addSignUp(app), await addRegistration(app)];
  expect((await marketing.get('/v1/approvals', { kind: 'PARTNER' })).body.total).toBe(0);
  expect((await approve(partner, {}, marketing)).status).toBe(404);
  expect((await approve(store, { tier: 'AD' }, marketing)).status).toBe(403);
  expect([await statusOf(partner), await statusOf(store)]).toEqual(['PENDING', 'PENDING']);
});

describe('merging', () => {
  async function importedStore(fields = {}) {
    const [id] = await addStores(app, [{ erpNumber: unique('E'), relation: { tier: 'AD' }, ...fields }]);
    const person = { salutation: 'MS', firstname: 'A', lastname: 'B', email: 'v@example.com', language: 'en' };
    const times = { privacyAcceptedAt: new Date(), createdAt: new Date() };
    const lead = { ...person, ...times, storeId: id, brandId: app.brand.id, message: 'Hello' };
    await app.db.insertInto('leads').values(lead).execute();
    return rowOf('stores', 'id', id);
  }

  test('a sign-up takes over an imported listing, and fills in what its company lacks', async () => {
    const store = await importedStore({ erpNumber: 'E-1' });
    const email = newEmail();
    const id = await addSignUp(app, { email, salestaxid: 'DE136695976' });
    expect((await approve(id, { mergeInto: store.id })).body).toMatchObject({
      displayname: 'Newcomer',
      mergedInto: store.id,
      orgunit: {
        orgunitID: store.partnerId,
        displayname: 'Test store',
        address: ADDRESS,
        leadCount: 1,
        partner: { tier: 'AD', salestaxid: 'DE136695976', storeCount: 1 },
      },
    });
    expect(await rowOf('users', 'email', email)).toMatchObject({ partnerId: store.partnerId, roles: ['ADMIN'] });
    expect(await rowOf('partners', 'id', id)).toBeUndefined();
    expect((await approve(id, { mergeInto: store.id })).body.code).toBe('already_decided');
  });

  test("a new tier counts as any change of the known company's tier does", async () => {
    const relation = { tier: 'AD', certifiedOn: '2024-05-04', certifiedUntil: '2024-12-30' };
    const mergeInto = await addPartner(app, { relation });
    await approve(await addSignUp(app), { mergeInto, tier: 'RCSP_GOLD' });
    expect((await staff.get(`/v1/partners/${mergeInto}`)).body.relations).toMatchObject([
      { erpusage: 'RCSP_GOLD', certifiedUntil: '2026-05-04' },
    ]);
    const changes = await app.db.selectFrom('changes').select('fields').where('partnerId', '=', mergeInto).execute();
    expect(changes.flatMap(({ fields }) => fields)).toContain('erpusage');
  });

  test('a registered store becomes one with the imported store', async () => {
    const [name, email] = [unique('Store'), newEmail()];
    const store = await importedStore({ name, erpNumber: 'E-2' });
    const id = await addRegistration(app, { displayname: name, email });
    const { partnerId } = await rowOf('stores', 'id', id);
    expect((await approve(id, { mergeInto: store.id }, marketing)).body).toMatchObject({
      access: 'INVITED',
      orgunit: { orgunitID: store.id, erpnumber: 'E-2', leadCount: 1, email },
    });
    expect((await namesFound(app)).filter((found) => found === name)).toHaveLength(1);
    expect(await rowOf('partners', 'id', partnerId)).toBeUndefined();
  });

  test("a registered store can become a known company's branch", async () => {
    const { partnerId } = await importedStore();
    const displayname = unique('Branch');
    const { body } = await approve(await addRegistration(app, { displayname }), { mergeInto: partnerId });
    expect(body.orgunit).toMatchObject({ displayname, partner: { id: partnerId, storeCount: 2 } });
    expect(await namesFound(app)).toContain(displayname);
  });

  test('nobody joins a company that has users unless staff who manage users say so', async () => {
    const { id: mergeInto, partnerId } = await importedStore();
    const owner = await addUser(app, 'ADMIN', { partnerId });
    const id = await addRegistration(app);
    expect((await approve(id, { mergeInto })).body.code).toBe('company_has_users');
    expect((await approve(id, { mergeInto, giveAccess: true }, marketing)).status).toBe(403);

    const outcome = async (newcomer, giveAccess) => {
      const { body } = await approve(await newcomer, { mergeInto, giveAccess });
      return [body.access, body.orgunit.partner.userCount];
    };
    expect(await outcome(id, false)).toEqual(['WITHHELD', 1]);
    expect(await outcome(addRegistration(app, { email: owner.email }), true)).toEqual(['ALREADY_USER', 1]);
    expect(await outcome(addSignUp(app), true)).toEqual(['INVITED', 2]);
  });

  test("the target is neither another brand's, nor waiting, nor the newcomer", async () => {
    const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
    const [foreign] = await addStores(app, [{}], other.id);
    const id = await addSignUp(app);
    for (const mergeInto of [foreign, await addRegistration(app), id]) {
      expect((await approve(id, { mergeInto })).body.code).toBe('invalid_merge_target');
    }
    expect(await statusOf(id)).toBe('PENDING');
  });
});
