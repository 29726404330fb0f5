import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { LANGUAGES } from '../../core/languages.ts';
import { translator } from '../../core/texts.ts';
import { brandStaff, memberWith, newDistributor, openSpending, watchEvents } from '../../testing/budgets.ts';
import { coinsOf, IN_APAC, IN_EMEA, presets, setRules } from '../../testing/coins.ts';
import { openInstallation } from '../../testing/installation.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { pagesOf } from '../../testing/pdf.ts';
import { signedInAs } from '../../testing/users.ts';
import { expireVouchers } from './jobs.ts';
import { sendVoucher } from './voucher-mail.ts';

// Half past ten on 5 May in Sydney.
const NOW = '2026-05-05T00:30:00.000Z';
const dollars = (amount) => ({ amountMinor: amount * 100, currency: 'AUD' });
let [app, staff] = [];

beforeAll(async () => {
  app = await openInstallation({ RATE_LIMIT: 'on', ALLOW_PRIVATE_URLS: 'on' });
  app.setTime(NOW);
  await openSpending(app);
  staff = await brandStaff(app);
});
beforeEach(() => app.setTime(NOW));
afterAll(() => app.close());

const redeem = (member, coins) => member.post('/v1/vouchers', { coins });
const use = (distributor, { code }, fields) => distributor.post('/v1/vouchers/use', { code, ...fields });
const check = async (distributor, code) => (await distributor.post('/v1/vouchers/check', { code })).body;
const cancel = (member, { id }) => member.post(`/v1/vouchers/${id}/cancellation`);
const pay = (...vouchers) => staff.post('/v1/vouchers/payments', { voucherIDs: vouchers.map(({ id }) => id) });
const statuses = (answers) => answers.map(({ status }) => status).sort();

// Signing in is rate-limited here, so the tests share their companies.
let [member, distributor, rival] = [];
beforeAll(async () => {
  member = await memberWith(app, { ...IN_APAC, name: 'Łódź 太陽 Solar' }, 10_000);
  [distributor, rival] = [await newDistributor(app), await newDistributor(app)];
});
const aVoucher = async (coins = 10) => (await redeem(member, coins)).body;

test('100 coins held, 40 redeemed at AU$5 and the voucher cancelled leave 100', async () => {
  const holder = await memberWith(app, IN_APAC, 100);
  const { body: voucher } = await redeem(holder, 40);
  expect(voucher).toMatchObject({ status: 'AVAILABLE', coins: 40, value: dollars(200), validUntil: '2027-05-05' });
  expect(voucher.code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect(await coinsOf(app, holder.partnerId)).toBe(60);

  expect(statuses(await Promise.all([cancel(holder, voucher), cancel(holder, voucher)]))).toEqual([200, 409]);
  expect(await coinsOf(app, holder.partnerId)).toBe(100);
  expect((await use(distributor, voucher)).body.code).toBe('voucher_cancelled');
  expect((await holder.get(`/v1/vouchers/${voucher.id}/pdf`)).body.code).toBe('voucher_cancelled');

  expect(statuses(await Promise.all([redeem(holder, 100), redeem(holder, 100)]))).toEqual([201, 422]);
  expect(await coinsOf(app, holder.partnerId)).toBe(0);
});

test('a repeat with the same key gets the same voucher', async () => {
  const before = await coinsOf(app, member.partnerId);
  const send = () => member.send('POST', '/v1/vouchers', { coins: 7 }, {}, { 'idempotency-key': 'once' });
  const [first, second] = await Promise.all([send(), send()]);
  expect(second.body).toEqual(first.body);
  expect(await coinsOf(app, member.partnerId)).toBe(before - 7);
});

test("only whole coins are redeemed, and only under the programme's rules", async () => {
  for (const coins of [0, -1, 1.5]) expect((await redeem(member, coins)).status).toBe(400);
  expect((await redeem(member, 20_000)).body.code).toBe('insufficient_balance');
  expect((await member.post('/v1/budgets/conversions', { coins: 1 })).body.code).toBe('other_reward');
  expect((await redeem(await memberWith(app, IN_EMEA, 5), 1)).body.code).toBe('other_reward');

  await setRules(app, (await presets(app)).apac.id, { minimumLevel: 'SILVER' });
  expect((await redeem(member, 1)).body.code).toBe('level_too_low');
  await openSpending(app);
});

test('a voucher is checked, used and paid, and each step is announced', async () => {
  const eventsOf = await watchEvents(app, staff, ['voucher.created', 'voucher.updated']);
  const [voucher, other, unused] = [await aVoucher(10), await aVoucher(30), await aVoucher()];
  const mistyped = ` ${voucher.code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}`;
  expect(await check(distributor, mistyped)).toMatchObject({ id: voucher.id, status: 'AVAILABLE' });
  expect((await check(distributor, 'AAAA-AAAA-AAAA')).code).toBe('unknown_voucher');

  await use(distributor, voucher, { orderReference: 'SO-1' });
  expect((await use(staff, other)).body.errors).toMatchObject([{ pointer: '/distributorID', code: 'required' }]);
  expect((await use(rival, other, { distributorID: distributor.id })).status).toBe(400);
  await use(staff, other, { distributorID: distributor.id });
  expect((await cancel(member, voucher)).body.code).toBe('voucher_used');
  expect(await check(rival, voucher.code)).toMatchObject({ status: 'USED', distributor: null, orderReference: null });
  expect((await rival.get('/v1/vouchers/accepted')).body.list).toEqual([]);
  expect((await rival.get('/v1/vouchers/owed')).body.list).toEqual([]);

  const debts = [{ distributor: { id: distributor.id }, owed: dollars(200), voucherIDs: [voucher.id, other.id] }];
  expect((await pay(voucher, unused)).body.code).toBe('voucher_available');
  for (const reader of [staff, distributor])
    expect((await reader.get('/v1/vouchers/owed')).body.list).toMatchObject(debts);
  expect((await staff.get('/v1/budgets/liability')).body.list).toMatchObject([{ usedVouchers: dollars(200) }]);

  expect(statuses(await Promise.all([pay(voucher, other), pay(other, voucher)]))).toEqual([200, 409]);
  expect((await staff.get('/v1/vouchers/owed')).body.list).toEqual([]);
  expect(await check(distributor, voucher.code)).toMatchObject({ status: 'PAID', orderReference: 'SO-1', paidAt: NOW });
  expect(await eventsOf(voucher.id)).toEqual(['1 voucher.created', '2 voucher.updated', '3 voucher.updated']);
});

test('of two uses at once, or a use and a cancellation, one succeeds', async () => {
  const [first, second] = [await aVoucher(), await aVoucher()];
  expect(statuses(await Promise.all([use(distributor, first), use(rival, first)]))).toEqual([200, 409]);
  expect(statuses(await Promise.all([use(distributor, second), cancel(member, second)]))).toEqual([200, 409]);
});

test('only a listed distributor accepts vouchers, never its own, and keeps them in a merger', async () => {
  const [voucher, company] = [await aVoucher(), await newDistributor(app, 'ARCHIVED')];
  expect((await use(company, voucher)).body.code).toBe('not_a_distributor');

  const itsRow = app.db.updateTable('distributors').where('id', '=', company.id);
  await itsRow.set({ status: 'LISTED', partnerId: member.partnerId }).execute();
  expect((await use(staff, voucher, { distributorID: company.id })).body.code).toBe('own_voucher');

  await itsRow.set({ partnerId: null }).execute();
  await use(staff, voucher, { distributorID: company.id });
  await staff.person.post(`/v1/solar/distributors/${company.id}/merge`, { targetID: rival.id });
  expect((await check(rival, voucher.code)).distributor).toEqual({ id: rival.id, name: rival.name });
});

test('those who may not spend coins neither see a code nor find a voucher by it', async () => {
  const { id, code } = await aVoucher();
  const accountant = await signedInAs(app, 'RETAIL_ACCOUNTING', { partnerId: member.partnerId });
  expect((await accountant.get(`/v1/vouchers/${id}`)).body).toMatchObject({ id, code: null });
  expect((await accountant.get('/v1/vouchers', { q: code })).body.total).toBe(0);
  expect((await member.get('/v1/vouchers', { q: code })).body.list).toMatchObject([{ id }]);
});

test('the PDF is one page in each language, and is mailed', async () => {
  const voucher = await aVoucher(247);
  for (const language of LANGUAGES) {
    const pages = await pagesOf((await member.get(`/v1/vouchers/${voucher.id}/pdf`, { language })).bytes);
    expect(pages).toHaveLength(1);
    for (const text of [voucher.code, '太陽', translator('vouchers', language)('holder')])
      expect(pages[0]).toContain(text);
    expect(pages[0]).toMatch(/1[,.\s]?235[,.]00/);
  }

  const server = await startMailServer();
  const { id: mailID } = await app.db.selectFrom('mails').select('id').orderBy('id', 'desc').executeTakeFirst();
  await sendVoucher.run({ ...app.platform, config: { ...app.platform.config, SMTP_URL: server.url } }, { mailID });
  expect(server.received).toMatchObject([
    { subject: 'Your voucher for A$1,235.00', recipients: [member.person.user.email] },
  ]);
  expect((await pagesOf(server.received[0].attachments[0].content))[0]).toContain(voucher.code);
});

test('checking is rate-limited', async () => {
  const till = await newDistributor(app);
  const answers = await Promise.all(Array.from({ length: 101 }, () => check(till, 'AAAA-AAAA-AAAA')));
  expect(answers.filter(({ code }) => code === 'rate_limited')).toHaveLength(1);
});

test('a voucher expires at midnight in Sydney, before the job has run', async () => {
  const eventsOf = await watchEvents(app, staff, ['voucher.created', 'voucher.updated']);
  const voucher = await aVoucher();
  const coins = await coinsOf(app, member.partnerId);
  app.setTime('2027-05-05T13:59:59Z');
  expect((await check(distributor, voucher.code)).status).toBe('AVAILABLE');

  app.setTime('2027-05-05T14:00:00Z');
  expect((await use(distributor, voucher)).body.code).toBe('voucher_expired');
  expect((await cancel(member, voucher)).body.code).toBe('voucher_expired');
  expect((await member.get('/v1/vouchers', { status: 'AVAILABLE' })).body.total).toBe(0);
  expect((await staff.get('/v1/budgets/liability')).body.list).toMatchObject([{ openVouchers: dollars(0) }]);

  const changed = async () => (await member.get('/v1/vouchers', { updatedSince: '2027-01-01T00:00:00Z' })).body.list;
  expect(await changed()).toEqual([]);
  for (const _run of [1, 2]) await expireVouchers.run(app.platform);
  expect((await changed())[0]).toMatchObject({ id: voucher.id, status: 'EXPIRED', version: 2 });
  expect(await eventsOf(voucher.id)).toEqual(['1 voucher.created', '2 voucher.updated']);
  expect(await coinsOf(app, member.partnerId)).toBe(coins);
});
