import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { addBankAccount, newIban } from '../../testing/bank-accounts.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addDueSale, PAYER } from '../../testing/payouts.ts';
import { IBAN, newRetailer } from '../../testing/sales.ts';
import { signedInAs } from '../../testing/users.ts';
import { forgetPayees } from './settle-payouts.ts';

const BATCHES = '/v1/payout-batches';
const FORM = { currency: 'EUR', payer: PAYER };

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let shop: Awaited<ReturnType<typeof newRetailer>>;
beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'RMANUFCT');
  shop = await newRetailer(app);
});
afterEach(() => app.db.updateTable('sales').set({ status: 'CANCELLED' }).execute());
afterAll(() => app.close());

const due = (campaign, fields) => addDueSale(app, shop, { campaign, ...fields });
const create = async (fields) => (await staff.post(BATCHES, { ...FORM, ...fields })).body;
const settle = async ({ id }, body) => (await staff.post(`${BATCHES}/${id}/outcomes`, body)).body;
const payoutsOf = async ({ id }) => (await staff.get('/v1/payouts', { batchID: id, sortOrder: 'ID_ASC' })).body.list;
const fileOf = ({ id }, format = 'xml') => staff.get(`${BATCHES}/${id}/file`, { format });
const statusOf = async ({ id }) =>
  (await app.db.selectFrom('sales').select('status').where('id', '=', id).executeTakeFirst()).status;
const obstacles = async () =>
  (await staff.get('/v1/payouts/due', { held: true })).body.list.map(({ obstacle }) => obstacle);

test('a batch takes the approved cashbacks of its currency, and its files never change', async () => {
  const sale = await due(
    { amountMinor: 1999 },
    { bankAccount: { owner: 'Müller & Söhne <GmbH>', iban: IBAN, withoutBic: true } },
  );
  await due({ amountMinor: 1 }, { bankAccount: { owner: '=SUM(A1)', iban: IBAN, withoutBic: true } });
  await due({ currency: 'CHF' });
  await due({ reward: 'GIFT' });
  await due({}, { through: [] });
  expect((await staff.get('/v1/payouts/due/summary')).body.ready).toEqual([
    { count: 1, total: { amountMinor: 2000, currency: 'CHF' } },
    { count: 2, total: { amountMinor: 2000, currency: 'EUR' } },
  ]);
  expect((await create({ executionDate: '2020-01-01' })).errors).toMatchObject([{ pointer: '/executionDate' }]);

  const batch = await create();
  expect(batch).toMatchObject({ status: 'OPEN', count: 2, total: { amountMinor: 2000 } });
  const [xml, csv] = [(await fileOf(batch)).body, (await fileOf(batch, 'csv')).body];
  expect(xml).toContain('<CtrlSum>20.00</CtrlSum>');
  expect(xml).toContain('<Nm>Mueller + Soehne (GmbH)</Nm>');
  expect(csv).toContain(`Müller & Söhne <GmbH>,${IBAN},,19.99,EUR`);
  expect(csv).not.toContain(',=SUM');

  await app.db.updateTable('saleBankAccounts').set({ iban: newIban() }).execute();
  await app.db.updateTable('campaigns').set({ name: 'Renamed' }).execute();
  expect(await settle(batch, { status: 'PAID' })).toMatchObject({ status: 'SETTLED', paid: 2 });
  expect(await statusOf(sale)).toBe('TRANSACTION_FINISHED');
  expect([(await fileOf(batch)).body, (await fileOf(batch, 'csv')).body]).toEqual([xml, csv]);
  for (const path of ['/v1/payouts', '/v1/payouts/due', BATCHES]) {
    expect((await staff.get(path, { format: 'csv' })).body).toMatch(/^(?!.*DE\d{20}).*DE•• •••• \d{4}/s);
  }
});

test('batches made at once share no sale, and a repeated request makes no second one', async () => {
  for (let count = 0; count < 5; count++) await due();
  const answers = await Promise.all(Array.from({ length: 6 }, () => create()));
  expect(answers.map(({ count, code }) => count ?? code).sort()).toEqual([5, ...Array(5).fill('nothing_to_pay')]);

  const { id } = await due();
  const send = () => staff.send('POST', BATCHES, FORM, {}, { 'idempotency-key': 'monday' });
  const [first, second] = await Promise.all([send(), send()]);
  expect([first.status, second.body]).toEqual([201, first.body]);
  expect((await create({ saleIDs: [id] })).code).toBe('sales_not_ready');
});

test('a trader is paid only to a verified account, and sees only its own payouts', async () => {
  await due({ beneficiary: 'TRADER' });
  expect(await obstacles()).toEqual(['NO_ACCOUNT']);
  await addBankAccount(app, shop.partnerId);
  expect(await obstacles()).toEqual([]);
  await addBankAccount(app, shop.partnerId, { status: 'SUBMITTED' });
  expect(await obstacles()).toEqual(['ACCOUNT_NOT_VERIFIED']);
  expect((await create()).code).toBe('nothing_to_pay');

  const { iban } = await addBankAccount(app, shop.partnerId);
  await due();
  expect((await fileOf(await create())).body).toContain(iban);
  expect((await shop.get('/v1/payouts')).body.list).toMatchObject([{ holder: 'Shop Ltd', status: 'PENDING' }]);
});

test('a payout that failed or came back is paid in a later batch, once it is released', async () => {
  const saleIDs = [(await due()).id, (await due()).id, (await due()).id];
  const batch = await create();
  const [refused, returned] = await payoutsOf(batch);
  await settle(batch, { status: 'FAILED', payoutIDs: [refused.id], reason: 'Closed' });
  expect((await settle(batch, { status: 'PAID', payoutIDs: [refused.id, returned.id] })).code).toBe('payout_status');
  expect((await staff.post(`${BATCHES}/${batch.id}/cancellation`)).status).toBe(409);
  expect(await settle(batch, { status: 'PAID' })).toMatchObject({ paid: 2, failed: 1 });
  await settle(batch, { status: 'FAILED', payoutIDs: [returned.id], reason: 'Returned' });
  expect(await obstacles()).toEqual(['PAYMENT_FAILED', 'PAYMENT_FAILED']);

  expect((await staff.post('/v1/payouts/retries', { saleIDs })).status).toBe(409);
  await staff.post('/v1/payouts/retries', { saleIDs: saleIDs.slice(0, 2) });
  expect((await payoutsOf(await create())).map(({ saleID }) => saleID)).toEqual(saleIDs.slice(0, 2));
});

test('a cancelled batch frees its sales and has no file', async () => {
  await due();
  const batch = await create();
  expect((await staff.post(`${BATCHES}/${batch.id}/cancellation`)).body.status).toBe('CANCELLED');
  expect((await fileOf(batch)).body.code).toBe('batch_cancelled');
  expect((await settle(batch, { status: 'PAID' })).code).toBe('payout_status');
  expect((await create()).count).toBe(1);
});

test('erasing a payee leaves the sums whole', async () => {
  const { id } = await due();
  const batch = await settle(await create(), { status: 'PAID' });
  await app.transaction((tx) => forgetPayees(tx, [id]));
  expect(await payoutsOf(batch)).toMatchObject([{ holder: null, maskedIban: null }]);
  expect((await staff.get(`${BATCHES}/${batch.id}`)).body).toEqual(batch);
  expect((await fileOf(batch)).body.code).toBe('payee_erased');
});
