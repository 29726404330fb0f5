import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, later, MINUTE_MS } from '../../platform/clock.ts';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { asBuyer, newConsumer } from '../../testing/consumers.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { newInstaller, solarWorld } from '../../testing/projects.ts';
import { addCampaign, addSale, newRetailer } from '../../testing/sales.ts';
import { addUser, mailedToken, PASSWORD, signedInAs, signIn, unique } from '../../testing/users.ts';
import { forgetUnconfirmedSubscriptions, mailConfirmationLink, requestSubscription } from '../newsletter/subscribe.ts';
import { forgetOldConsumerSignUps, requestSignUp } from './sign-up.ts';

let app: Installation;
let shop: Awaited<ReturnType<typeof newRetailer>>;
beforeAll(async () => {
  app = await openInstallation();
  shop = await newRetailer(app);
});
beforeEach(() => app.setTime(new Date()));
afterAll(() => app.close());

const newEmail = () => `${unique('person')}@example.com`;
const wait = (milliseconds) => app.setTime(later(app.platform.clock(), milliseconds));
const sendForm = async (path, email) => app.post(path, { email, language: 'de', captcha: await solvedCaptcha(app) });
/** What a form comes to behind its captcha, which is slow to solve. */
const wishOf = (email) => ({ brandId: app.brand.id, email, language: 'de' });
const rowsWith = (table, email) => app.db.selectFrom(table).selectAll().where('email', '=', email).execute();

describe('signing up', () => {
  const SIGN_UPS = '/v1/consumer/sign-ups';
  const FORM = { firstname: 'Alex', lastname: 'Example', password: PASSWORD, termsAccepted: true };
  const requestLink = (email) =>
    app.transaction((tx) => requestSignUp(tx, app.platform.config, wishOf(email), app.platform.clock()));

  test('the mailed link opens one account, and a fault does not use it up', async () => {
    const email = newEmail();
    await sendForm(SIGN_UPS, email.toUpperCase());
    const token = await mailedToken(app, email);
    expect(await rowsWith('users', email)).toEqual([]);
    expect((await app.post(`${SIGN_UPS}/check`, { token })).body).toEqual({ email });

    const confirm = (fields) => app.post(`${SIGN_UPS}/confirm`, { ...FORM, token, ...fields });
    expect((await confirm({ password: 'short' })).status).toBe(400);
    const both = await Promise.all([confirm({ newsletter: true }), confirm({ newsletter: true })]);
    expect(both.map(({ status }) => status).sort()).toEqual([204, 422]);

    const consumer = await signIn(app, { email });
    expect((await consumer.get('/v1/auth/session')).body.user).toMatchObject({
      roles: ['CUSTOMER'],
      emailVerified: true,
    });
    expect((await consumer.get('/v1/consumer/newsletters')).body.list).toMatchObject([{ status: 'PENDING' }]);
  });

  test('only the mail tells that an address has an account, and it comes three times an hour at most', async () => {
    const { email } = await addUser(app, 'CUSTOMER');
    expect(await sendForm(SIGN_UPS, email)).toMatchObject({ status: 204 });
    for (let count = 0; count < 3; count++) await requestLink(email);
    const hint = {
      subject: 'Sie haben bereits ein Konto bei Dealerhub',
      text: expect.stringContaining('/portal/login'),
    };
    expect(await app.mailTo(email)).toMatchObject([hint, hint, hint]);
    expect((await app.post(SIGN_UPS, { email, captcha: 'unsolved' })).body.code).toBe('captcha_failed');
  });

  test('after a day the link fails, and the address is forgotten', async () => {
    const email = newEmail();
    await requestLink(email);
    const token = await mailedToken(app, email);
    wait(DAY_MS);
    expect((await app.post(`${SIGN_UPS}/confirm`, { ...FORM, token })).body.code).toBe('link_invalid');
    await forgetOldConsumerSignUps.run(app.platform);
    expect([await rowsWith('consumerSignUps', email), await app.mailTo(email)]).toEqual([[], []]);
  });
});

test('a certificate is for the confirmed address of its present owner, whatever others type', async () => {
  const [owner, unconfirmed] = [await newConsumer(app), await newConsumer(app, { emailVerifiedAt: null })];
  const installer = await newInstaller(app);
  const project = await installer.register({
    consumer: asBuyer({ ...owner.user, email: owner.user.email.toUpperCase() }),
  });
  await installer.register({ consumer: asBuyer(unconfirmed.user) });
  const certificatesOf = async (client) => (await client.get('/v1/consumer/certificates')).body.list;

  const [certificate] = await certificatesOf(owner);
  expect(certificate).toMatchObject({ city: 'Berlin', size: 4, installerName: 'Test partner' });
  const file = `/v1/consumer/certificates/${certificate.id}/file`;
  expect((await owner.get(file)).body).toMatch(/^%PDF/);
  expect(await certificatesOf(unconfirmed)).toEqual([]);

  const stranger = await newConsumer(app);
  const { body: profile } = await stranger.put('/v1/consumer/profile', asBuyer(owner.user));
  expect(profile.person).toMatchObject({ email: stranger.user.email, address: { city: 'Berlin' } });
  expect((await stranger.get(file)).status).toBe(404);

  const staff = await signedInAs(app, 'RMANUFCT');
  await staff.patch(`/v1/solar/projects/${project.id}`, { consumer: asBuyer(stranger.user) });
  expect([await certificatesOf(owner), await certificatesOf(stranger)]).toMatchObject([[], [{ size: 4 }]]);
});

test('an approved product gets one rating from its owner, which counts until staff hide it', async () => {
  const [consumer, staff] = [await newConsumer(app), await signedInAs(app, 'COMGROUP')];
  const campaign = await addCampaign(app);
  const { id, name } = campaign.products[0];
  const rate = async (stars, productId = id) => consumer.put(`/v1/consumer/product/${productId}/rating`, { stars });
  const shown = async () => (await app.get(`/v1/consumer/product/${id}/rating`)).body;

  await addSale(app, campaign, shop, { consumer: asBuyer(consumer.user) });
  expect((await rate(5)).body.code).toBe('not_registered');
  await addSale(app, campaign, shop, { consumer: asBuyer(consumer.user), through: ['READY_TO_PROCESS'] });
  expect([(await rate(6)).status, (await rate(5)).status, (await rate(2)).status]).toEqual([400, 200, 200]);
  expect(await shown()).toEqual({ value: 2, count: 1 });

  const [rating] = (await staff.get('/v1/ratings', { q: name })).body.list;
  await staff.patch(`/v1/ratings/${rating.id}`, { hidden: true });
  await rate(1);
  expect(await shown()).toEqual({ value: 0, count: 0 });
  expect((await staff.get('/v1/ratings', { hidden: 'true' })).body.list).toMatchObject([
    { stars: 1, author: 'Test User' },
  ]);

  await (await newInstaller(app)).register({ consumer: asBuyer(consumer.user) });
  expect((await rate(4, (await solarWorld(app)).alphaId)).body).toMatchObject({ name: 'Alpha 400', stars: 4 });
});

describe('the newsletter', () => {
  const confirm = async (token) => (await app.post('/v1/newsletter/confirm', { token })).status;
  const subscribers = async (query) => (await signedInAs(app, 'COMGROUP')).get('/v1/newsletter/subscribers', query);
  async function ask(email) {
    await app.transaction((tx) => requestSubscription(tx, { ...wishOf(email), source: 'FORM' }, app.platform.clock()));
    const [{ id }] = await rowsWith('newsletterSubscriptions', email);
    await mailConfirmationLink.run(app.platform, { subscriptionID: id });
    return mailedToken(app, email);
  }

  test('staff get an address only between its confirmation and its end', async () => {
    const email = newEmail();
    expect((await sendForm('/v1/newsletter/subscribe', email)).status).toBe(204);
    const token = await ask(email);
    await ask(email);
    expect(await app.mailTo(email)).toHaveLength(1);
    expect((await subscribers({ q: email })).body.total).toBe(0);

    wait(DAY_MS - MINUTE_MS);
    expect([await confirm(token), await confirm(token)]).toEqual([204, 204]);
    await ask(email);
    expect(await app.mailTo(email)).toHaveLength(1);
    const { body: file } = await subscribers({ q: email, format: 'csv' });
    expect(file).toContain(`${email},de,CONFIRMED,FORM`);

    const link = { token: /unsubscribe\/([\w-]+)/.exec(file)[1] };
    expect((await app.post('/v1/newsletter/unsubscribe', link)).status).toBe(204);
    expect([await confirm(token), await confirm(link.token)]).toEqual([422, 422]);
    expect((await subscribers({ q: email })).body.total).toBe(0);
    expect((await subscribers({ q: email, status: 'UNSUBSCRIBED' })).body.total).toBe(1);

    wait(HOUR_MS);
    expect(await confirm(await ask(email))).toBe(204);
  });

  test('a request can be taken back more than once', async () => {
    const consumer = await newConsumer(app);
    const statuses = [];
    for (const subscribed of [true, false, true, false]) {
      wait(1000);
      await consumer.put('/v1/consumer/newsletters/default', { subscribed });
      statuses.push((await consumer.get('/v1/consumer/newsletters')).body.list[0].status);
    }
    expect(statuses).toEqual(['PENDING', 'UNSUBSCRIBED', 'PENDING', 'UNSUBSCRIBED']);
  });

  test("a confirmation records the brand's own privacy page, if it links to no other", async () => {
    const page = { kind: 'PRIVACY', published: true, texts: { en: { title: 'Privacy' } } };
    await (await signedInAs(app, 'COMGROUP')).post('/v1/articles', page);
    const email = newEmail();
    await confirm(await ask(email));
    expect((await subscribers({ q: email })).body.list).toMatchObject([
      { privacyUrl: expect.stringContaining('/-/pages/default/privacy') },
    ]);
  });

  test('after 24 hours the link fails, and the address is forgotten', async () => {
    const email = newEmail();
    const token = await ask(email);
    wait(DAY_MS);
    expect(await confirm(token)).toBe(422);
    await forgetUnconfirmedSubscriptions.run(app.platform);
    expect([await rowsWith('newsletterSubscriptions', email), await app.mailTo(email)]).toEqual([[], []]);
  });

  test('a tick in a sale asks the consumer once the sale is submitted', async () => {
    const [{ user }, campaign] = [await newConsumer(app), await addCampaign(app)];
    await shop.register(campaign, { consumer: asBuyer(user) });
    const { body: draft } = await shop.post(
      '/v1/sales',
      shop.form(campaign, { consumer: asBuyer(user), newsletter: true }),
    );
    expect([draft.newsletter, await rowsWith('newsletterSubscriptions', user.email)]).toEqual([true, []]);

    await shop.post(`/v1/sales/${draft.id}/submit`, {});
    await app.runJobs();
    const { text } = (await app.mailTo(user.email)).find(({ subject }) => subject.includes('Newsletter'));
    expect(await confirm(/confirm-newsletter\/([\w-]+)/.exec(text)[1])).toBe(204);
    expect((await subscribers({ q: user.email })).body.list).toMatchObject([{ source: 'SALE', language: 'de' }]);
  });
});
