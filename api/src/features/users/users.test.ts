import readXlsx from 'read-excel-file/node';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addSignUp } from '../../testing/newcomers.ts';
import { addPartner, addUser, mailedToken, PASSWORD, signedInAs, signIn, unique } from '../../testing/users.ts';
import { saveRelation } from '../partners/write-partners.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

async function company() {
  const partnerId = await addPartner(app);
  return { partnerId, admin: await signedInAs(app, 'ADMIN', { partnerId }) };
}
const person = (fields) => ({ email: `${unique('new')}@example.com`, firstname: 'New', lastname: 'Person', ...fields });

test('an invited colleague sets a password with the latest link, and is in the company', async () => {
  const { admin, partnerId } = await company();
  const { body: invited } = await admin.post('/v1/users', person({ roles: ['USER'] }));
  const first = await mailedToken(app, invited.email);
  await admin.post(`/v1/users/${invited.id}/invitation`);

  const setPassword = async (token) =>
    (await app.post('/v1/password/password-by-operation-token', { token, password: PASSWORD })).status;
  expect([await setPassword(first), await setPassword(await mailedToken(app, invited.email))]).toEqual([422, 204]);
  const colleague = await signIn(app, invited);
  expect((await colleague.get('/v1/auth/session')).body).toMatchObject({ partner: { id: partnerId }, isStaff: false });
  expect((await admin.post(`/v1/users/${invited.id}/invitation`)).body.code).toBe('already_active');
  expect(
    (await admin.post('/v1/users', person({ email: invited.email.toUpperCase(), roles: ['USER'] }))).body,
  ).toMatchObject({
    status: 409,
    errors: [{ pointer: '/email', code: 'email_in_use' }],
  });
});

test('a role change and a removal take effect on the next request, and a removal erases the person', async () => {
  const { admin, partnerId } = await company();
  const second = await signedInAs(app, 'ADMIN', { partnerId, lastname: 'Vanishing' });
  await admin.patch(`/v1/users/${second.user.id}`, { roles: ['LOGISTICS'] });
  expect((await second.get('/v1/users')).status).toBe(403);

  await admin.delete(`/v1/users/${second.user.id}`);
  expect((await second.get('/v1/auth/session')).status).toBe(401);
  expect(JSON.stringify(await app.db.selectFrom('users').selectAll().execute())).not.toContain('Vanishing');
  expect((await admin.post('/v1/users', person({ email: second.user.email, roles: ['USER'] }))).status).toBe(201);
});

test("the change log names no brands for a partner's user, who has none", async () => {
  const { admin, partnerId } = await company();
  const { id } = await addUser(app, 'USER', { partnerId });
  await admin.patch(`/v1/users/${id}`, { firstname: 'Renamed', brands: ['default'] });
  const changes = app.db.selectFrom('changes').select('fields').where('entity', '=', 'USER');
  expect(await changes.where('entityId', '=', id).execute()).toEqual([{ fields: ['firstname'] }]);
});

test("a company's last administrator stays, even when two remove each other at once", async () => {
  const { admin, partnerId } = await company();
  await admin.post('/v1/users', person({ roles: ['ADMIN'] }));
  expect((await admin.delete(`/v1/users/${admin.user.id}`)).body.code).toBe('last_administrator');
  expect((await admin.patch(`/v1/users/${admin.user.id}`, { roles: ['USER'] })).body.code).toBe('last_administrator');

  const second = await signedInAs(app, 'RETAIL_BOSS', { partnerId });
  const answers = await Promise.all([
    admin.delete(`/v1/users/${second.user.id}`),
    second.delete(`/v1/users/${admin.user.id}`),
  ]);
  expect(answers.filter(({ status }) => status === 204)).toHaveLength(1);
});

test('nobody hands out more than they have', async () => {
  const { admin, partnerId } = await company();
  const staff = await signedInAs(app, 'RMANUFCT');
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const invite = async (client, fields) => (await client.post('/v1/users', person(fields))).status;

  for (const role of ['RMANUFCT', 'KAM', 'SOLARDIST', 'CUSTOMER'])
    expect(await invite(admin, { roles: [role] })).toBe(403);
  expect((await admin.patch(`/v1/users/${admin.user.id}`, { roles: ['ADMIN', 'SYSADMIN'] })).status).toBe(403);
  expect(await invite(staff, { roles: ['SYSADMIN'] })).toBe(403);
  expect(await invite(staff, { roles: ['KAM'], brands: ['other'] })).toBe(404);
  expect(await invite(staff, { roles: ['KAM'], partnerID: partnerId })).toBe(400);
  expect(await invite(staff, { roles: ['USER'] })).toBe(400);
  expect(await invite(staff, { roles: ['SOLARDIST'], partnerID: partnerId })).toBe(201);
  expect((await staff.post('/v1/users', person({ roles: ['COMGROUP'] }))).body.brands).toEqual(['default']);

  const shared = await addUser(app, 'KAM', { brandIds: [app.brand.id, other.id] });
  expect((await staff.delete(`/v1/users/${shared.id}`)).status).toBe(403);
  const root = await signedInAs(app, 'SYSADMIN');
  expect((await staff.get(`/v1/users/${root.user.id}`)).status).toBe(404);
  expect((await root.delete(`/v1/users/${root.user.id}`)).body.code).toBe('last_administrator');
});

test('a list pages, sorts and filters, and exports every row as text', async () => {
  const { admin, partnerId } = await company();
  for (const lastname of ['=Formula', 'Zeta', '100%', 'Müller, <&>'])
    await addUser(app, 'USER', { partnerId, lastname });
  const names = async (query) => (await admin.get('/v1/users', query)).body.list.map(({ lastname }) => lastname);

  expect(await names({ role: 'USER', sortOrder: 'NAME_DESC', limit: 2 })).toEqual(['Zeta', 'Müller, <&>']);
  expect(await names({ q: '%' })).toEqual(['100%']);
  expect(await names({ q: 'test zETA' })).toEqual(['Zeta']);
  expect((await admin.get('/v1/users', { offset: 99 })).body).toEqual({ list: [], total: 5 });

  const csv = await admin.get('/v1/users', { format: 'csv', limit: 1 });
  expect(csv.body.trim().split('\r\n')).toHaveLength(6);
  expect(csv.body).toContain(",'=Formula,");
  const [{ data }] = await readXlsx((await admin.get('/v1/users', { format: 'xlsx' })).bytes);
  const column = (name) => data.slice(1).map((row) => row[data[0].indexOf(name)]);
  expect(column('lastname')).toEqual(expect.arrayContaining(['=Formula', 'Müller, <&>']));
  expect(column('partner.id')).toEqual(Array(5).fill(partnerId));
});

test("one brand's staff let nobody into a company that another brand has too", async () => {
  const other = await app.transaction((tx) => createBrand(tx, unique('b'), 'Other'));
  const partnerId = await addPartner(app);
  await app.transaction((tx) => saveRelation(tx, partnerId, other.id, { active: true }));
  const ofOne = await signedInAs(app, 'RMANUFCT');
  const ofBoth = await signedInAs(app, 'RMANUFCT', { brandIds: [app.brand.id, other.id] });

  const takeOver = { orgunitIDs: [partnerId], email: 'me@example.com', dryRun: true };
  const resultFor = async (staff) => (await staff.post('/v1/take-over-invitations', takeOver)).body.list[0].result;
  expect([await resultFor(ofOne), await resultFor(ofBoth)]).toEqual(['SHARED_COMPANY', 'INVITED']);
  const approval = `/v1/approvals/${await addSignUp(app)}/approve`;
  expect((await ofOne.post(approval, { mergeInto: partnerId })).body.code).toBe('company_shared');
  expect((await ofOne.post(approval, { mergeInto: partnerId, giveAccess: false })).body.access).toBe('WITHHELD');

  const invite = (client) => client.post('/v1/users', person({ roles: ['USER', 'LOGISTICS'], partnerID: partnerId }));
  expect((await invite(ofOne)).body.code).toBe('company_shared');
  expect((await invite(await signedInAs(app, 'ADMIN', { partnerId }))).status).toBe(201);
  const path = `/v1/users/${(await invite(ofBoth)).body.id}`;
  expect((await ofOne.patch(path, { roles: ['ADMIN'] })).body.code).toBe('company_shared');
  expect((await ofOne.patch(path, { roles: ['USER'] })).status).toBe(200);
});
