import { TOTP, URI } from 'otpauth';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE_MS } from '../../platform/clock.ts';
import { installationSecret } from '../../platform/secrets.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addPartner, addUser, clientWith, mailedToken, PASSWORD, signedInAs, signIn } from '../../testing/users.ts';
import { mailLink } from './account-mail.ts';

const PROFILE = '/v1/trader/profile';
const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
  // A demo counts as able to deliver mail.
  app.platform.config.isDemo = true;
  await app.run('settings set', { key: 'accounts.captchaAfter', value: '10' });
});
beforeEach(() => app.setTime(Date.now()));
afterAll(() => app.close());

const wait = (milliseconds) => app.setTime(app.platform.clock().getTime() + milliseconds);
const login = ({ email }, fields) => app.post('/v1/auth/login', { username: email, password: PASSWORD, ...fields });
const statusOf = async (client) => (await client.get('/v1/auth/session')).status;
const subjectsTo = async ({ email }) => (await app.mailTo(email)).map(({ subject }) => subject);

async function recoveryToken(user) {
  await app.transaction((tx) => mailLink(tx, app.platform.config, user, 'recovery', app.platform.clock()));
  return mailedToken(app, user.email);
}

test('a common password or a brand is refused, however it is decorated', async () => {
  await app.run('brands add', { slug: 'zephyrine', name: 'Zephyrine Solarworks' });
  const token = await recoveryToken(await addUser(app, 'KAM'));
  const set = (password) => app.post('/v1/password/password-by-operation-token', { token, password });
  const guessable = ['Password1!', 'P@ssw0rd', 'Summer-2026', '#1Dr4gon', 'Dealerhub#1', 'Zephyrine-Solarworks1'];
  for (const password of [...guessable, 'Z3phyrine!26']) {
    expect((await set(password)).body.errors, password).toMatchObject([{ code: 'common_password' }]);
  }
  expect((await set('Summer#8391-2274-05')).status).toBe(204);
});

describe('sessions', () => {
  test("a user sees and ends their own, with the password, and nobody else's", async () => {
    const [me, stranger] = [await signedInAs(app, 'KAM'), await signedInAs(app, 'KAM')];
    const body = { username: me.user.email, password: PASSWORD };
    const answer = await app.request('POST', '/v1/auth/login', { body, headers: { 'user-agent': FIREFOX } });
    const [firefox, third] = [clientWith(app, answer.body.accessToken), await signIn(app, me.user)];
    const { list } = (await me.get(`${PROFILE}/sessions`)).body;
    expect(list.map(({ current }) => current)).toEqual([true, false, false]);

    const sessionID = list.find(({ device }) => device === 'Firefox, Windows').id;
    const end = (client, fields) => client.post(`${PROFILE}/sessions/end`, { currentPassword: PASSWORD, ...fields });
    await end(stranger, { sessionID });
    await end(me, { sessionID, currentPassword: 'wrong' });
    expect(await statusOf(firefox)).toBe(200);
    await end(me, { sessionID });
    expect([await statusOf(firefox), await statusOf(third)]).toEqual([401, 200]);
    await end(me);
    expect(await Promise.all([me, third, stranger].map(statusOf))).toEqual([200, 401, 200]);
  });

  test('five wrong passwords end a session, even if more are sent at once', async () => {
    const me = await signedInAs(app, 'KAM');
    const guess = () => me.post(`${PROFILE}/sessions/end`, { currentPassword: 'wrong' });
    await guess();
    await me.post(`${PROFILE}/sessions/end`, { currentPassword: PASSWORD });
    const answers = await Promise.all(Array.from({ length: 8 }, guess));
    expect(answers.map(({ status }) => status).sort()).toEqual([400, 400, 400, 400, 400, 401, 401, 401]);
    expect(await statusOf(me)).toBe(401);
  });

  test('an administrator signs a user out, but not one of higher rank', async () => {
    const [admin, user, root] = await Promise.all(['RMANUFCT', 'KAM', 'SYSADMIN'].map((role) => signedInAs(app, role)));
    for (const { user: target } of [user, root]) await admin.delete(`/v1/users/${target.id}/sessions`);
    expect(await Promise.all([admin, user, root].map(statusOf))).toEqual([200, 401, 200]);
  });

  test('replace-keys signs everyone out, ends links, and makes new keys', async () => {
    const me = await signedInAs(app, 'KAM');
    const [token, key] = [await recoveryToken(me.user), await installationSecret(app.db, 'captcha')];
    await app.run('replace-keys', {});
    expect(await statusOf(me)).toBe(401);
    expect((await app.post('/v1/auth/links/check', { token })).body.code).toBe('link_invalid');
    expect(await installationSecret(app.db, 'captcha')).not.toBe(key);
  });
});

describe('an authenticator app', () => {
  const codeOf = (totp) => totp.generate({ timestamp: app.platform.clock().getTime() });

  async function withApp(role = 'KAM') {
    const me = await signedInAs(app, role);
    const { secret, uri } = (await me.post(`${PROFILE}/authenticator/offer`)).body;
    const totp = URI.parse(uri);
    const form = { secret, code: codeOf(totp), currentPassword: PASSWORD };
    expect((await me.put(`${PROFILE}/authenticator`, form)).body.signInCode).toBe('APP');
    wait(MINUTE_MS);
    return { ...me, totp };
  }

  test('is set up only with the password and a right code, which ends other sessions and is told by mail', async () => {
    const me = await signedInAs(app, 'KAM');
    const elsewhere = await signIn(app, me.user);
    const { secret } = (await me.post(`${PROFILE}/authenticator/offer`)).body;
    const form = { secret, code: codeOf(new TOTP({ secret })), currentPassword: PASSWORD };
    const set = async (changes) => (await me.put(`${PROFILE}/authenticator`, { ...form, ...changes })).body;
    expect((await set({ currentPassword: 'wrong' })).errors).toMatchObject([{ code: 'wrong_password' }]);
    expect((await set({ code: 'äöüäöü' })).errors).toMatchObject([{ code: 'bad_verification_code' }]);
    const shortCut = await me.post(`${PROFILE}/personal-details`, { signInCode: 'APP', currentPassword: PASSWORD });
    expect(shortCut.body.errors).toMatchObject([{ code: 'needs_authenticator' }]);
    expect(await statusOf(elsewhere)).toBe(200);

    await set();
    expect([await statusOf(me), await statusOf(elsewhere)]).toEqual([200, 401]);
    expect(await subjectsTo(me.user)).toEqual([expect.stringContaining('two-step sign-in')]);
  });

  test('gives codes that work once and briefly, and a new password does not get around it', async () => {
    const { user, totp } = await withApp();
    await app.post('/v1/password/password-by-operation-token', {
      token: await recoveryToken(user),
      password: PASSWORD,
    });
    expect((await login(user)).body.code).toBe('authenticator_code_required');
    const code = codeOf(totp);
    const both = await Promise.all([login(user, { code }), login(user, { code })]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 401]);

    wait(MINUTE_MS);
    const late = codeOf(totp);
    wait(MINUTE_MS);
    expect((await login(user, { code: late })).body.code).toBe('bad_verification_code');
  });

  test('pauses for 15 minutes after five wrong codes', async () => {
    const { user, totp } = await withApp();
    for (let tries = 0; tries < 5; tries++) await login(user, { code: 'wrong' });
    expect((await login(user, { code: codeOf(totp) })).body.code).toBe('codes_paused');
    wait(15 * MINUTE_MS);
    expect((await login(user, { code: codeOf(totp) })).status).toBe(200);
  });

  test('that is lost is turned off by another administrator', async () => {
    const [loser, admin] = [await withApp('RMANUFCT'), await signedInAs(app, 'RMANUFCT')];
    const path = `/v1/users/${loser.user.id}/sign-in-code`;
    expect((await loser.delete(path)).status).toBe(403);
    await admin.delete(path);
    expect([await statusOf(loser), (await login(loser.user)).status]).toEqual([401, 200]);
    expect(await subjectsTo(loser.user)).toHaveLength(2);
    expect(await app.db.selectFrom('authenticators').selectAll().where('userId', '=', loser.user.id).execute()).toEqual(
      [],
    );
  });
});

describe('a required code', () => {
  const key = 'accounts.codeRequiredFor';
  function requireFor(value) {
    onTestFinished(() => app.run('settings set', { key, value: 'NOBODY' }));
    return app.run('settings set', { key, value });
  }

  test('comes by mail to those who chose no way', async () => {
    const [staff, seller] = [
      await addUser(app, 'KAM'),
      await addUser(app, 'USER', { partnerId: await addPartner(app) }),
    ];
    await requireFor('STAFF');
    expect((await login(seller)).status).toBe(200);
    expect((await login(staff, { code: '123456' })).body.code).toBe('bad_verification_code');
    expect((await login(staff)).body.code).toBe('verification_code_required');
    const { body } = await login(staff, { code: /\d{6}/.exec((await app.mailTo(staff.email))[0].text)[0] });
    expect((await clientWith(app, body.accessToken).get('/v1/auth/session')).body.codeRequired).toBe(true);

    await requireFor('EVERYONE');
    expect((await login(seller)).body.code).toBe('verification_code_required');
  });

  test('cannot be turned on without a mail server, and is not waived if that goes away', async () => {
    const root = await signedInAs(app, 'SYSADMIN');
    const { config } = app.platform;
    onTestFinished(() => void Object.assign(config, { isDemo: true }));
    config.isDemo = false;
    expect((await root.patch('/v1/settings', { [key]: 'STAFF' })).body.code).toBe('codes_need_mail');
    await requireFor('STAFF');
    expect((await login(root.user)).body.code).toBe('codes_need_mail');
  });
});

test('the log says who signed in, who failed to, and who was refused, by id alone', async () => {
  const user = await addUser(app, 'KAM');
  await login(user, { password: 'Mistyped-secret' });
  await (await signIn(app, user)).get('/v1/settings');
  const own = app.logLines.map((line) => JSON.parse(line)).filter(({ userID }) => userID === user.id);
  expect(own.filter(({ msg }) => msg !== 'Answered')).toMatchObject([
    { msg: 'Refused', code: 'bad_credentials' },
    { msg: 'Signed in', secondStep: 'OFF' },
    { msg: 'Refused', code: 'forbidden', req: { route: '/v1/settings' } },
  ]);
  expect(own).toContainEqual(expect.objectContaining({ msg: 'Answered', status: 403 }));
  expect(app.logLines.join()).not.toMatch(/Mistyped|example\.com/);
});
