import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../../testing/installation.ts';
import { addRegistration, newEmail } from '../../../testing/newcomers.ts';
import { addStores } from '../../../testing/stores.ts';
import { addPartner, addUser, mailedToken, PASSWORD, signedInAs, signIn } from '../../../testing/users.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'RMANUFCT');
});
afterAll(() => app.close());

const send = (orgunitIDs, options) => staff.post('/v1/take-over-invitations', { orgunitIDs, ...options });
const invite = async (...request) => (await send(...request)).body.list.map(({ result }) => result);
const check = (token) => app.post('/v1/take-over-invitations/check', { token });
const FORM = { firstname: 'Alex', lastname: 'Example', password: PASSWORD, termsAccepted: true };
const accept = (token) => app.post('/v1/take-over-invitations/accept', { token, ...FORM });

async function invitedStore(fields = {}) {
  const email = newEmail();
  const [id] = await addStores(app, [{ email, ...fields }]);
  await invite([id]);
  return { id, email, token: await mailedToken(app, email) };
}

test('the link, mailed in the language of the country, makes one administrator', async () => {
  const { id, email, token } = await invitedStore({ name: 'Soleil', country: 'FR', street: 'Rue Haute', nr: '2' });
  expect((await app.mailTo(email))[0].subject).toBe('Prenez en main votre fiche chez Dealerhub');
  expect((await check(token)).body).toMatchObject({
    email,
    stores: [{ displayname: 'Soleil', address: '2 Rue Haute' }],
  });

  const answers = await Promise.all([accept(token), accept(token)]);
  expect(answers.map(({ body }) => body.code ?? body.username).sort()).toEqual([email, 'link_invalid']);
  const { body } = await (await signIn(app, { email })).get('/v1/auth/session');
  expect(body.user).toMatchObject({ roles: ['ADMIN'], emailVerified: true, preferredLanguage: 'fr' });
  expect(await invite([id, body.partner.id])).toEqual(['HAS_USERS', 'HAS_USERS']);
});

test('each dealer gets a result, and neither a preview nor a repeat sends mail', async () => {
  const [shared, branch] = [newEmail(), newEmail()];
  const chain = await addPartner(app);
  const stores = await addStores(app, [
    { email: shared },
    { email: shared.toUpperCase() },
    {},
    { email: staff.user.email },
    { partnerId: chain, email: branch },
  ]);
  const ids = [chain, ...stores, await addRegistration(app), 999_999];
  const rest = ['SHARED_ADDRESS', 'NO_EMAIL', 'ADDRESS_IN_USE', 'ALREADY_INVITED', 'NOT_APPROVED', 'NOT_FOUND'];

  expect(await invite(ids, { dryRun: true })).toEqual(['INVITED', 'INVITED', ...rest]);
  expect(await app.mailTo(shared)).toEqual([]);
  expect(await invite(ids)).toEqual(['INVITED', 'INVITED', ...rest]);
  expect(await invite(ids)).toEqual(['ALREADY_INVITED', 'ALREADY_INVITED', ...rest]);
  expect([await app.mailTo(shared), await app.mailTo(branch)].map(({ length }) => length)).toEqual([1, 1]);
});

test('a typed address or a resend ends the last link', async () => {
  const { id, token } = await invitedStore();
  const email = newEmail();
  expect(await invite([id], { email })).toEqual(['INVITED']);
  expect(await invite([id], { email })).toEqual(['ALREADY_INVITED']);
  const second = await mailedToken(app, email);
  expect(await invite([id], { resend: true })).toEqual(['INVITED']);

  const tokens = [token, second, await mailedToken(app, email)];
  expect((await Promise.all(tokens.map(check))).map(({ status }) => status)).toEqual([422, 422, 200]);
});

test('a link ends when the company gets a user, and survives an address that is taken meanwhile', async () => {
  const partnerId = await addPartner(app);
  const { email, token } = await invitedStore({ partnerId });
  await addUser(app, 'CUSTOMER', { email });
  expect((await accept(token)).body.code).toBe('email_in_use');
  expect((await check(token)).status).toBe(200);
  await addUser(app, 'ADMIN', { partnerId });
  expect((await accept(token)).body.code).toBe('link_invalid');
});

test('a request has up to 1,000 dealers, and an address only for one', async () => {
  const ids = Array.from({ length: 1001 }, (_, index) => 500_000 + index);
  expect((await send(ids)).status).toBe(400);
  expect((await send(ids.slice(1))).body.total).toBe(1000);
  expect((await send([1, 2], { email: newEmail() })).body.errors).toMatchObject([{ code: 'single_dealer_only' }]);
});

test('after 30 days the link is dead, and inviting again sends a new one', async () => {
  const { id, token } = await invitedStore();
  app.setTime(Date.now() + 31 * 86_400_000);
  staff = await signIn(app, staff.user);
  expect((await accept(token)).body.code).toBe('link_invalid');
  expect(await invite([id])).toEqual(['INVITED']);
});
