import { expect, test } from 'vitest';
import { readConfig } from './config.ts';
import { solvedCaptcha } from './testing/captcha.ts';
import { installationForTest } from './testing/installation.ts';
import { addUser, clientWith, PASSWORD } from './testing/users.ts';

test('no variable that holds a secret has a default', () => {
  expect(Object.keys(readConfig({})).filter((name) => /(TOKEN|SECRET|KEY|KEY_ID|PASSWORD)$/.test(name))).toEqual([]);
});

test('a new installation has no way in, and nothing of the demo', async () => {
  const app = await installationForTest();
  for (const table of ['users', 'sessions', 'apiKeys', 'webhooks', 'oneTimeSecrets']) {
    expect(await app.db.selectFrom(table).selectAll().execute(), table).toEqual([]);
  }
  for (const path of ['/-/mailbox', '/-/demo/shop', '/-/demo/calculator', '/-/examples/plain.html', '/-/metrics']) {
    expect((await app.get(path)).status, path).toBe(404);
  }

  await app.run('create-admin', { email: 'boss@example.com' });
  expect(await app.db.selectFrom('users').select('passwordHash').execute()).toEqual([{ passwordHash: null }]);
});

test("two installations share no secret, so neither takes the other's tokens", async () => {
  const [one, other] = [await installationForTest(), await installationForTest()];
  async function secretsOf(app) {
    await solvedCaptcha(app);
    return (await app.db.selectFrom('secrets').select('value').execute()).map(({ value }) => value);
  }
  const [ofOne, ofOther] = [await secretsOf(one), await secretsOf(other)];
  expect(ofOne.length).toBeGreaterThanOrEqual(2);
  expect(ofOne.filter((secret) => secret.length < 43 || ofOther.includes(secret))).toEqual([]);

  // Both have the same user and session, so that only the signature tells them apart.
  const { email: username } = await addUser(one, 'SYSADMIN');
  await addUser(other, 'SYSADMIN');
  const { accessToken } = (await one.post('/v1/auth/login', { username, password: PASSWORD })).body;
  const sessions = await one.db.selectFrom('sessions').selectAll().execute();
  await other.db.insertInto('sessions').values(sessions).execute();
  expect((await clientWith(one, accessToken).get('/v1/brands')).status).toBe(200);
  expect((await clientWith(other, accessToken).get('/v1/brands')).status).toBe(401);
});
