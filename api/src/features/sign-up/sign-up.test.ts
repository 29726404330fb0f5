import { afterAll, beforeAll, expect, test } from 'vitest';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { type Installation, installationForTest, openInstallation } from '../../testing/installation.ts';
import { ADDRESS, newEmail } from '../../testing/newcomers.ts';
import { addUser, mailedToken, PASSWORD, signedInAs, signIn } from '../../testing/users.ts';
import { forgetOldSignUps } from './unconfirmed.ts';

const COMPANY = { displayname: 'Example Solar', address: ADDRESS, phone: '030 23125100' };

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  await app.run('settings set', { key: 'brand.termsUrl', value: '"https://example.com/terms"' });
  await app.run('settings set', { key: 'brand.restrictedCountries', value: '["KP"]' });
  staff = await signedInAs(app, 'RMANUFCT');
});
afterAll(() => app.close());

async function start(email, fields = {}, on = app) {
  const accepted = { termsAccepted: true, privacyAccepted: true, captcha: fields.captcha ?? (await solvedCaptcha(on)) };
  const contact = { firstname: 'Alex', lastname: 'Example', email };
  return on.post('/v1/sign-ups', { ...COMPANY, contact, ...accepted, ...fields });
}
const codeOf = async (email, on = app) => /^\d{6}$/m.exec((await on.mailTo(email)).at(-1).text)[0];
const confirm = ({ body: { token } }, code, on = app) => on.post('/v1/sign-ups/confirm', { token, code });
const queued = async (q) => (await staff.get('/v1/approvals', { q })).body.list;

test('staff see a sign-up once its code is entered, and approval makes the contact an administrator', async () => {
  const email = newEmail();
  const started = await start(email.toUpperCase(), { salestaxid: 'de 136 695 976', language: 'de', message: 'Hallo' });
  expect([started.status, await queued(email)]).toEqual([202, []]);

  const code = await codeOf(email);
  const { orgunitID } = (await confirm(started, `${code.slice(0, 3)} ${code.slice(3)}`)).body;
  expect((await confirm(started, code)).body.code).toBe('code_expired');
  expect((await app.mailTo(staff.user.email)).at(-1).text).toContain(`/portal/approvals/${orgunitID}`);
  expect((await staff.get(`/v1/approvals/${orgunitID}`)).body).toMatchObject({
    status: 'PENDING',
    message: 'Hallo',
    contact: { email, emailVerified: true },
    accepted: { termsUrl: 'https://example.com/terms', termsVersion: 1 },
    orgunit: { address: { lat: expect.closeTo(52.5, 0) }, partner: { salestaxid: 'DE136695976', userCount: 0 } },
  });

  await staff.post(`/v1/approvals/${orgunitID}/approve`, {});
  expect((await app.mailTo(email)).at(-1).subject).toBe('Willkommen bei Dealerhub');
  await app.post('/v1/password/password-by-operation-token', {
    token: await mailedToken(app, email),
    password: PASSWORD,
  });
  expect((await (await signIn(app, { email })).get('/v1/auth/session')).body).toMatchObject({
    user: { roles: ['ADMIN'] },
    partner: { id: orgunitID },
    termsToAccept: false,
  });
});

test('only its owner learns that an address has an account', async () => {
  const { email } = await addUser(app, 'CUSTOMER');
  const [known, unknown] = [await start(email), await start(newEmail())];
  expect([known.status, known.body]).toEqual([202, { ...unknown.body, token: expect.any(String) }]);
  expect((await confirm(known, 'wrong')).body).toEqual((await confirm(unknown, 'wrong')).body);
  expect(await app.mailTo(email)).toMatchObject([{ subject: expect.stringContaining('already have an account') }]);
});

test("a stranger's sign-up neither blocks an address nor puts text in its inbox", async () => {
  const email = newEmail();
  const owner = await start(email);
  const code = await codeOf(email);
  const stranger = await start(email, { displayname: 'Buy pills' });
  expect(JSON.stringify(await app.mailTo(email))).not.toContain('pills');
  const laterCode = await codeOf(email);
  expect((await confirm(owner, code)).status).toBe(201);
  expect((await confirm(stranger, laterCode)).body.code).toBe('already_signed_up');
  expect(await queued(email)).toMatchObject([{ displayname: 'Example Solar' }]);
});

test('a code allows five attempts', async () => {
  const email = newEmail();
  const started = await start(email);
  for (let attempt = 0; attempt < 5; attempt++) expect((await confirm(started, 'x')).body.code).toBe('wrong_code');
  expect((await confirm(started, await codeOf(email))).body.code).toBe('code_expired');
});

test('codes are few and short-lived, and an unconfirmed sign-up is forgotten with its mail', async () => {
  const own = await installationForTest();
  const email = newEmail();
  for (let count = 0; count < 4; count++) await start(email, {}, own);
  const last = await start(email, {}, own);
  expect((await start(email, {}, own)).body.code).toBe('too_many_codes');

  own.setTime(Date.now() + 61 * 60_000);
  expect((await confirm(last, await codeOf(email, own), own)).body.code).toBe('code_expired');
  await forgetOldSignUps.run(own.platform);
  expect([await own.db.selectFrom('signUps').selectAll().execute(), await own.mailTo(email)]).toEqual([[], []]);
});

test.each([
  [{ salestaxid: 'DE136695977' }, '/salestaxid', 'invalid_vat'],
  [{ salestaxid: 'ATU13585627' }, '/salestaxid', 'vat_country_mismatch'],
  [
    { address: { ...ADDRESS, zipcode: '2000', country: 'AU' }, phone: '02 5550 1234', salestaxid: '51824753557' },
    '/salestaxid',
    'invalid_abn',
  ],
  [{ address: { ...ADDRESS, zipcode: '1011' } }, '/address/zipcode', 'invalid_postcode'],
  [{ address: { ...ADDRESS, zipcode: null } }, '/address/zipcode', 'required'],
  [
    { address: { ...ADDRESS, zipcode: null, country: 'KP' }, phone: '+49 30 23125100' },
    '/address/country',
    'restricted_country',
  ],
  [{ phone: '+49 1234567890123456789' }, '/phone', 'invalid_phone'],
  [
    { contact: { firstname: 'R2', lastname: 'Example', email: 'a@example.com' } },
    '/contact/firstname',
    'digits_in_name',
  ],
])('%j is refused in a step and in the whole', async (fields, pointer, code) => {
  const errors = [{ pointer, code }];
  expect((await app.post('/v1/sign-ups/check', { ...COMPANY, ...fields })).body).toMatchObject({ errors });
  expect((await start(newEmail(), { ...fields, captcha: 'unused' })).body).toMatchObject({ errors });
});

test('without acceptance or captcha, no mail is sent', async () => {
  const email = newEmail();
  expect((await app.post('/v1/sign-ups/check', COMPANY)).status).toBe(204);
  expect((await start(email, { termsAccepted: false })).body.errors).toMatchObject([{ pointer: '/termsAccepted' }]);
  expect((await start(email, { captcha: 'nonsense' })).body.code).toBe('captcha_failed');
  expect(await app.mailTo(email)).toEqual([]);
});
