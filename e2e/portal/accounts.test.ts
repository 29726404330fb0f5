import { expect, test } from 'vitest';
import { apiAs, mailTo, newUser, SERVER, uniqueEmail } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  toast,
} from './support/portal.ts';

const NEW_PASSWORD = 'Another-one-9';
const newColleague = () => newUser('RETAIL_ADMIN', { roles: ['RETAIL_SALE'] });
const welcome = (page) => heading(page, /^Welcome/).waitFor();

async function signIn(page, { username, password }) {
  await field(page, 'E-mail').fill(username);
  await field(page, 'Password').fill(password);
  await button(page, 'Sign in').click();
}

async function typeNewPassword(page, password, repetition = password) {
  await field(page, 'New password').fill(password);
  await field(page, 'Repeat the password').fill(repetition);
  await page.keyboard.press('Enter');
}

async function signOut(page) {
  await page.getByTitle('Your account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await heading(page, 'Sign in').waitFor();
}

test('signing in leads to the page that was asked for, and can be remembered', async () => {
  const user = await newColleague();
  const page = await openPortal(null, '/profile?tab=security');
  await signIn(page, { ...user, password: 'wrong' });
  await page.getByText('The e-mail address or the password is wrong').waitFor();
  await field(page, 'Remember my login').check();
  await signIn(page, user);
  await page.waitForURL(`${SERVER}/portal/profile?tab=security`);
  await button(page, 'Change password').waitFor();
  expect(await page.context().cookies()).toMatchObject([
    { httpOnly: true, expires: expect.toSatisfy((time) => time > 0) },
  ]);

  await page.goto(`${SERVER}/portal/login?next=//elsewhere.example`);
  await page.getByTitle('Your account').waitFor();
  expect(new URL(page.url()).origin).toBe(SERVER);
});

test('an invited user sets a password on a phone and accepts the terms, and the link works once', async () => {
  const email = uniqueEmail();
  await apiAs('RETAIL_ADMIN').post('/v1/users', { email, firstname: 'Noor', lastname: 'First', roles: ['USER'] });
  const mail = await mailTo(email);
  const page = await openPortal(null, mail.link, PHONE);
  await typeNewPassword(page, NEW_PASSWORD, 'Something-else-1');
  await page.getByText('The passwords do not match').waitFor();
  await typeNewPassword(page, 'weakling');
  await page.getByText('The password does not meet all the rules').waitFor();
  await expectAccessible(page, 'first access');
  await typeNewPassword(page, NEW_PASSWORD);

  await link(dialog(page), 'Terms of Kelmora Home').waitFor();
  await expectAccessible(page, 'terms');
  await page.keyboard.press('Escape');
  await button(page, 'Accept').click();
  await dialog(page).waitFor({ state: 'detached' });

  await page.goto(mail.link);
  await heading(page, 'This link no longer works').waitFor();
  await expectAccessible(page, 'a used link');
});

test('a forgotten password is replaced by a mailed link', async () => {
  const user = await newColleague();
  const page = await openPortal(null, '/recover-password');
  await field(page, 'E-mail').fill(user.username);
  const { link: invitation } = await mailTo(user.username, /recover-password/);
  await button(page, 'Send link').click();
  await page.getByText('a link is on its way').waitFor();
  const latest = async () => (await mailTo(user.username, /recover-password\/\w/)).link;
  await expect.poll(latest).not.toBe(invitation);

  await page.goto(await latest());
  await link(page, 'Continue without changing the password').waitFor();
  await typeNewPassword(page, NEW_PASSWORD);
  await welcome(page);
});

test('after failed attempts the captcha is solved unseen, and a blocked account is unblocked by mail', async () => {
  const user = await newColleague();
  const page = await openPortal(null, '/login');
  const blocked = page.getByText('This account is blocked');
  for (let attempt = 1; attempt <= 10; attempt++) {
    const refused = page.waitForResponse(
      async (response) => response.url().endsWith('/login') && (await response.text()).includes('bad_credentials'),
    );
    await Promise.all([refused, signIn(page, { ...user, password: 'wrong' })]);
  }
  await signIn(page, user);
  await blocked.waitFor();
  await expectAccessible(page, 'blocked');
  await button(page, 'Send a link to unblock').click();

  await page.goto((await mailTo(user.username, /\/confirm\//)).link);
  await button(page, 'Confirm').click();
  await link(page, 'Continue to the portal').click();
  await signIn(page, user);
  await welcome(page);
});

test('the profile takes a picture and a language, and refuses a file that is no picture', async () => {
  const page = await openPortal(await newColleague(), '/profile');
  const upload = (text) =>
    page.locator('[type=file]').setInputFiles({ name: 'me.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(text) });
  await upload('Hello');
  await page.getByText('This is not a PNG').waitFor();
  await upload('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="30"/></svg>');
  await page.getByRole('img', { name: 'Picture' }).waitFor();
  await choose(page, 'Language', 'Deutsch');
  await button(page, 'Save').click();
  await toast(page, 'Gespeichert').waitFor();
  await expect
    .poll(() =>
      page
        .getByTitle('Ihr Konto')
        .locator('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
});

test('a user changes password and address, and turns on two-step sign-in', async () => {
  const user = await newColleague();
  const email = uniqueEmail();
  const page = await openPortal(user, '/profile?tab=security');
  await button(page, 'Change password').click();
  await field(page, 'Current password').fill('wrong');
  await typeNewPassword(page, NEW_PASSWORD);
  await page.getByText('The password is wrong').waitFor();
  await field(page, 'Current password').fill(user.password);
  await button(page, 'Save').click();
  await toast(page, 'Your password has been changed').waitFor();

  await button(page, 'Set up').click();
  await field(page, 'Yes, by e-mail').check();
  await field(page, 'Current password').fill(NEW_PASSWORD);
  await button(page, 'Save').click();
  await page.getByText('On. Each sign-in').waitFor();

  await button(page, 'Change address').click();
  await field(page, 'New e-mail address').fill(email);
  await field(page, 'Current password').fill(NEW_PASSWORD);
  await button(page, 'Send link').click();
  await toast(page, email).waitFor();
  await signOut(page);
  await page.goto((await mailTo(email)).link);
  await button(page, 'Confirm').click();
  await link(page, 'Continue to the portal').click();

  await signIn(page, { username: email, password: NEW_PASSWORD });
  await field(page, 'Verification code').fill('000');
  await button(page, 'Sign in').click();
  await page.getByText('The code is wrong').waitFor();
  await field(page, 'Verification code').fill((await mailTo(email, /\b\d{6}\b/)).text.match(/\b\d{6}\b/)[0]);
  await button(page, 'Sign in').click();
  await welcome(page);
});
