import { decodeJwt, SignJWT } from 'jose';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../platform/clock.ts';
import { installationSecret } from '../../platform/secrets.ts';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addPartner, addUser, clientWith, mailedToken, PASSWORD, signIn, unique } from '../../testing/users.ts';
import { saveRelation } from '../partners/write-partners.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation({ PUBLIC_URL: 'https://hub.example' });
  await app.run('settings set', { key: 'accounts.captchaAfter', value: '2' });
  await app.run('settings set', { key: 'accounts.blockAfter', value: '4' });
});
beforeEach(() => app.setTime(Date.now()));
afterAll(() => app.close());

const wait = (milliseconds) => app.setTime(app.platform.clock().getTime() + milliseconds);
const login = (username, fields) => app.post('/v1/auth/login', { username, password: PASSWORD, ...fields });
const withCookie = (path, { cookies: [{ name, value }] }) => app.request('POST', path, { cookies: { [name]: value } });
const refresh = (answer) => withCookie('/v1/auth/refresh', answer);
const statusWith = async ({ body }) => (await clientWith(app, body.accessToken).get('/v1/auth/session')).status;

async function askForLink(kind, username) {
  const answer = await app.post(`/v1/auth/${kind}`, { username, captcha: await solvedCaptcha(app) });
  await app.runJobs();
  return answer;
}

describe('sessions', () => {
  test('the refresh cookie is out of reach of scripts and other sites, and stays only if asked', async () => {
    const { email } = await addUser(app, 'KAM');
    const [cookie] = (await login(` ${email.toUpperCase()} `)).cookies;
    expect(cookie).toMatchObject({ httpOnly: true, secure: true, sameSite: 'Strict', path: '/' });
    expect(cookie.name).toMatch(/^__Host-/);
    expect(cookie.maxAge).toBeUndefined();
    expect((await login(email, { stayLoggedIn: true })).cookies[0].maxAge).toBe(30 * 24 * 3600);
  });

  test('an access token lasts 15 minutes, and an idle session 12 hours or 30 days', async () => {
    const { email } = await addUser(app, 'KAM');
    const [short, long] = [await login(email), await login(email, { stayLoggedIn: true })];
    wait(14 * MINUTE_MS);
    expect(await statusWith(short)).toBe(200);
    wait(2 * MINUTE_MS);
    expect(await statusWith(short)).toBe(401);

    wait(12 * HOUR_MS);
    expect((await refresh(short)).status).toBe(401);
    const renewed = await refresh(long);
    expect(await statusWith(renewed)).toBe(200);
    wait(31 * DAY_MS);
    expect((await refresh(renewed)).status).toBe(401);
  });

  test.each([
    { stayLoggedIn: false, pause: 11 * HOUR_MS },
    { stayLoggedIn: true, pause: 14 * DAY_MS },
  ])('a session in steady use ends all the same: %o', async ({ stayLoggedIn, pause }) => {
    let answer = await login((await addUser(app, 'KAM')).email, { stayLoggedIn });
    for (const status of [200, 200, 401]) {
      wait(pause);
      answer = await refresh(answer);
      expect(answer.status).toBe(status);
    }
  });

  test('signing in again replaces the session, and another host of the domain cannot use the cookie', async () => {
    const { email } = await addUser(app, 'KAM');
    const first = await login(email);
    const cookies = { [first.cookies[0].name]: first.cookies[0].value };
    const fromSibling = { cookies, headers: { 'sec-fetch-site': 'same-site' } };
    expect((await app.request('POST', '/v1/auth/refresh', fromSibling)).status).toBe(401);
    expect((await app.request('POST', '/v1/auth/logout', fromSibling)).cookies).toEqual([]);
    expect(await statusWith(first)).toBe(200);

    const second = await app.request('POST', '/v1/auth/login', {
      cookies,
      body: { username: email, password: PASSWORD },
    });
    expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);
  });

  test('the signing key makes no token from a stored session, nor one for another audience', async () => {
    const user = await addUser(app, 'KAM');
    const claims = decodeJwt((await login(user.email)).body.accessToken);
    const key = Buffer.from(await installationSecret(app.db, 'access-tokens'));
    async function statusOf(changes) {
      const accessToken = await new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'HS256' }).sign(key);
      return statusWith({ body: { accessToken } });
    }
    const { id } = await app.db.selectFrom('sessions').select('id').where('userId', '=', user.id).executeTakeFirst();
    const changes = [{}, { sid: id }, { aud: 'shop' }, { aud: undefined }, { exp: undefined }];
    expect(await Promise.all(changes.map(statusOf))).toEqual([200, 401, 401, 401, 401]);
  });

  test('two tabs may refresh together, but a cookie that comes back later ends the session', async () => {
    const first = await login((await addUser(app, 'KAM')).email);
    const tabs = await Promise.all([refresh(first), refresh(first)]);
    expect(tabs.map(({ status }) => status)).toEqual([200, 200]);
    expect(tabs.flatMap(({ cookies }) => cookies)).toHaveLength(1);

    wait(MINUTE_MS);
    expect((await refresh(first)).status).toBe(401);
    expect(await statusWith(tabs[0])).toBe(401);
    expect(app.logLines.join()).toContain('A spent refresh token came back');
  });

  test('signing out ends that session at once, and no other', async () => {
    const { email } = await addUser(app, 'KAM');
    const [byCookie, byToken, other] = [await login(email), await login(email), await login(email)];
    await withCookie('/v1/auth/logout', byCookie);
    await clientWith(app, byToken.body.accessToken).post('/v1/auth/logout');
    expect(await Promise.all([byCookie, byToken, other].map(statusWith))).toEqual([401, 401, 200]);
    expect((await refresh(byToken)).status).toBe(401);
  });

  test('a token that we did not sign is refused', async () => {
    const { body } = await login((await addUser(app, 'KAM')).email);
    const unsigned = `${btoa('{"alg":"none"}').replaceAll('=', '')}.${body.accessToken.split('.')[1]}.`;
    for (const accessToken of [unsigned, `${body.accessToken.slice(0, -4)}AAAA`]) {
      expect(await statusWith({ body: { accessToken } })).toBe(401);
    }
  });

  test("a company's users lose access with its last brand relation, and have none before approval", async () => {
    const partnerId = await addPartner(app);
    const user = await addUser(app, 'ADMIN', { partnerId });
    const session = await login(user.email);
    await app.transaction((tx) => saveRelation(tx, partnerId, app.brand.id, { active: false }));
    expect([await statusWith(session), (await refresh(session)).status]).toEqual([401, 401]);

    const waiting = await addUser(app, 'ADMIN', { partnerId: await addPartner(app, { approval: 'PENDING' }) });
    for (const { email } of [user, waiting]) expect((await login(email)).body.code).toBe('no_access');
  });
});

describe('failed attempts', () => {
  test('bring a captcha and then a block, alike for an account and for a name without one', async () => {
    const { email } = await addUser(app, 'KAM');
    for (const username of [email, `${unique('nobody')}@example.com`]) {
      const codes = [];
      for (const withCaptcha of [false, false, false, true, true, true]) {
        const captcha = withCaptcha ? await solvedCaptcha(app) : undefined;
        codes.push((await login(username, { password: 'wrong', captcha })).body.code);
      }
      const bad = 'bad_credentials';
      expect(codes).toEqual([bad, bad, 'captcha_required', bad, bad, 'account_blocked']);
    }
    expect((await login(email)).body.code).toBe('account_blocked');

    await askForLink('unblock', email);
    const token = await mailedToken(app, email);
    expect((await app.post('/v1/auth/links/confirm', { token })).body).toEqual({ purpose: 'UNBLOCK' });
    expect((await app.post('/v1/auth/links/confirm', { token })).body.code).toBe('link_invalid');
    expect((await login(email)).status).toBe(200);
  });

  test('cannot be multiplied by sending them at once', async () => {
    const { email } = await addUser(app, 'KAM');
    const answers = await Promise.all(Array.from({ length: 10 }, () => login(email, { password: 'wrong' })));
    expect(answers.filter(({ body }) => body.code === 'bad_credentials')).toHaveLength(2);
  });
});

describe('recovery', () => {
  const setPassword = (token, password) => app.post('/v1/password/password-by-operation-token', { token, password });

  test('sets a password once, signs everyone out, and answers alike for an unknown name', async () => {
    const user = await addUser(app, 'KAM', { language: 'de' });
    const before = await signIn(app, user);
    const answers = [await askForLink('recovery', 'nobody@example.com'), await askForLink('recovery', user.email)];
    expect(answers.map(({ status, body }) => [status, body])).toEqual([
      [204, ''],
      [204, ''],
    ]);
    await askForLink('recovery', user.email);
    expect(await app.mailTo(user.email)).toMatchObject([
      {
        subject: expect.stringContaining('Neues Passwort'),
        text: expect.stringContaining('https://hub.example/portal/'),
      },
    ]);

    const token = await mailedToken(app, user.email);
    expect((await app.post('/v1/auth/links/check', { token })).body).toEqual({
      purpose: 'RECOVERY',
      email: user.email,
    });
    expect((await app.post('/v1/auth/links/confirm', { token })).body.code).toBe('link_invalid');
    for (const weak of ['Ab1!', 'no-capitals-1', 'NoDigits!', 'NoSigns123']) {
      expect((await setPassword(token, weak)).body.errors).toMatchObject([{ code: 'weak_password' }]);
    }
    const both = await Promise.all([setPassword(token, 'Größer-123'), setPassword(token, 'Größer-123')]);
    expect(both.map(({ status }) => status).sort()).toEqual([204, 422]);

    expect((await before.get('/v1/auth/session')).status).toBe(401);
    expect((await login(user.email)).status).toBe(401);
    expect((await login(user.email, { password: 'Größer-123'.normalize('NFD') })).status).toBe(200);
  });

  test('has an hour', async () => {
    const { email } = await addUser(app, 'KAM');
    await askForLink('recovery', email);
    wait(HOUR_MS);
    expect((await setPassword(await mailedToken(app, email), PASSWORD)).body.code).toBe('link_invalid');
  });

  test('create-admin prints a link that makes a system administrator, and promotes nobody', async () => {
    const printed = await app.run('create-admin', { email: 'Root@Example.com' });
    await setPassword(/recover-password\/(\S+)/.exec(printed)[1], PASSWORD);
    const root = await signIn(app, { email: 'root@example.com' });
    expect((await root.get('/v1/auth/session')).body.permissions).toContain('installation.manage');
    await expect(app.run('create-admin', await addUser(app, 'KAM'))).rejects.toThrow(/no system administrator/);
  });
});

test('a verification code is demanded after the right password, counts once, and expires', async () => {
  const { email } = await addUser(app, 'KAM', { signInCode: 'EMAIL' });
  async function freshCode() {
    expect((await login(email)).body.code).toBe('verification_code_required');
    return /\d{6}/.exec((await app.mailTo(email)).at(-1).text)[0];
  }
  const code = await freshCode();
  await freshCode();
  expect(await app.mailTo(email)).toHaveLength(1);
  expect((await login(email, { code: 'wrong' })).body.code).toBe('bad_verification_code');
  expect((await login(email, { code })).status).toBe(200);
  expect((await login(email, { code })).body.code).toBe('bad_verification_code');

  const late = await freshCode();
  wait(11 * MINUTE_MS);
  expect((await login(email, { code: late })).body.code).toBe('bad_verification_code');
});
