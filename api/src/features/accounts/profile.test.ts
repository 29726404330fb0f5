import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MEGABYTE } from '../../platform/sizes.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addPartner, addUser, mailedToken, PASSWORD, signedInAs, signIn } from '../../testing/users.ts';

const PROFILE = '/v1/trader/profile';
const DETAILS = `${PROFILE}/personal-details`;

const texts = [];
const gateway = createServer(async (request, response) => {
  texts.push({ ...(await json(request)), authorization: request.headers.authorization });
  response.end();
});
let app: Installation;
beforeAll(async () => {
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  app = await openInstallation({ SMS_URL: `http://127.0.0.1:${gateway.address().port}`, SMS_TOKEN: 'hush' });
});
afterAll(async () => {
  gateway.close();
  await app.close();
});

const lastCode = () => /\d{6}/.exec(texts.at(-1).text)[0];

test('a profile can be sent back as it was read, and cannot raise its own roles', async () => {
  const me = await signedInAs(app, 'KAM');
  const { body: read } = await me.get(DETAILS);
  const { body } = await me.post(DETAILS, {
    ...read,
    preferredLanguage: 'ja',
    roles: ['SYSADMIN'],
    email: 'x@example.com',
  });
  expect(body).toEqual({ ...read, preferredLanguage: 'ja' });
  expect((await me.post(DETAILS, { picture: 'https://example.com/tracker.png' })).status).toBe(400);
});

test('changing the password needs the old one, and ends the other sessions', async () => {
  const me = await signedInAs(app, 'KAM');
  const elsewhere = await signIn(app, me.user);
  const change = (currentPassword) => me.post(`${PROFILE}/password`, { currentPassword, password: 'Another-one-2' });
  expect((await change('wrong')).body.errors).toMatchObject([{ pointer: '/currentPassword', code: 'wrong_password' }]);
  expect((await change(PASSWORD)).status).toBe(204);
  expect([(await me.get(DETAILS)).status, (await elsewhere.get(DETAILS)).status]).toEqual([200, 401]);
  expect(await app.mailTo(me.user.email)).toMatchObject([{ subject: expect.stringContaining('was changed') }]);
});

test('a new address counts once its link is used, and a taken one is told only to its owner', async () => {
  const me = await signedInAs(app, 'KAM');
  const other = await addUser(app, 'KAM');
  for (const email of [other.email, 'New@Example.com']) {
    expect((await me.post(`${PROFILE}/email`, { email, currentPassword: PASSWORD })).status).toBe(204);
  }
  expect(await app.mailTo(other.email)).toMatchObject([{ subject: expect.stringContaining('already have') }]);
  expect((await me.get(DETAILS)).body.email).toBe(me.user.email);

  await app.post('/v1/auth/links/confirm', { token: await mailedToken(app, 'new@example.com') });
  expect((await me.get(DETAILS)).body).toMatchObject({ email: 'new@example.com', emailVerified: true });
  expect(await app.mailTo(me.user.email)).toHaveLength(1);
});

test('a verified phone can get the sign-in codes', async () => {
  const me = await signedInAs(app, 'KAM');
  const useSms = { signInCode: 'SMS', currentPassword: PASSWORD };
  await me.post(DETAILS, { phone: '+49 (30) 2312-5000' });
  expect((await me.post(DETAILS, useSms)).body.errors).toMatchObject([{ code: 'phone_not_verified' }]);

  await me.post(`${PROFILE}/phone-code`);
  expect(texts.at(-1)).toMatchObject({ to: '+493023125000', authorization: 'Bearer hush' });
  expect((await me.post(`${PROFILE}/phone-code`)).body.code).toBe('code_just_sent');
  expect((await me.post(`${PROFILE}/phone-verification`, { code: lastCode() })).body.phoneVerified).toBe(true);
  expect((await me.post(DETAILS, { signInCode: 'SMS' })).body.errors).toMatchObject([{ pointer: '/currentPassword' }]);
  expect((await me.post(DETAILS, useSms)).status).toBe(200);

  const credentials = { username: me.user.email, password: PASSWORD };
  expect((await app.post('/v1/auth/login', credentials)).body.code).toBe('verification_code_required');
  expect((await app.post('/v1/auth/login', { ...credentials, code: lastCode() })).status).toBe(200);

  const second = await signedInAs(app, 'KAM', { phone: '+493023125000' });
  await second.post(`${PROFILE}/phone-code`);
  expect((await second.post(`${PROFILE}/phone-verification`, { code: lastCode() })).body.code).toBe('phone_in_use');
});

test('a code proves only the number it went to, and dies after five wrong tries', async () => {
  const verify = async (me, code) => (await me.post(`${PROFILE}/phone-verification`, { code })).status;
  const switcher = await signedInAs(app, 'KAM', { phone: '+493023125001' });
  await switcher.post(`${PROFILE}/phone-code`);
  await switcher.post(DETAILS, { phone: '+493023125002' });
  expect(await verify(switcher, lastCode())).toBe(400);

  const guesser = await signedInAs(app, 'KAM', { phone: '+493023125003' });
  await guesser.post(`${PROFILE}/phone-code`);
  for (let tries = 0; tries < 5; tries++) await verify(guesser, 'wrong');
  expect(await verify(guesser, lastCode())).toBe(400);
});

test('codes by mail cannot be chosen while no mail goes out', async () => {
  const me = await signedInAs(app, 'KAM');
  const { body } = await me.post(DETAILS, { signInCode: 'EMAIL', currentPassword: PASSWORD });
  expect(body.errors).toMatchObject([{ code: 'not_configured' }]);
});

test("partners' users are asked to accept each version of the terms", async () => {
  const me = await signedInAs(app, 'USER', { partnerId: await addPartner(app) });
  const isAsked = async () => (await me.get('/v1/auth/session')).body.termsToAccept;
  expect(await isAsked()).toBe(false);
  await app.run('settings set', { key: 'brand.termsUrl', value: 'https://example.com/terms' });
  expect(await isAsked()).toBe(true);
  await me.post(`${PROFILE}/terms-acceptance`);
  expect(await isAsked()).toBe(false);
  await app.run('settings set', { key: 'accounts.termsVersion', value: '2' });
  expect(await isAsked()).toBe(true);
});

test('an uploaded SVG becomes pixels, so it can run no script', async () => {
  const me = await signedInAs(app, 'KAM');
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10" onload="alert(1)"><script>alert(2)</script><rect width="40" height="10" fill="red"/></svg>';
  const { body } = await me.post('/v1/images', Buffer.from(svg));
  const { headers, bytes } = await app.get(body.url);
  expect(headers['content-type']).toBe('image/webp');
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 1200, height: 300 });
  expect((await me.post(DETAILS, { picture: body.url })).body.picture).toBe(body.url);

  expect((await me.post('/v1/images', Buffer.from('<html><script>alert(1)</script></html>'))).body.code).toBe(
    'unreadable_image',
  );
  expect((await me.post('/v1/images', Buffer.alloc(21 * MEGABYTE))).status).toBe(413);
});
