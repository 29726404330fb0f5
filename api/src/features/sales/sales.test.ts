import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { watchEvents } from '../../testing/budgets.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { pagesOf } from '../../testing/pdf.ts';
import { PDF_FILE } from '../../testing/projects.ts';
import { addCampaign, addSale, IBAN, newRetailer } from '../../testing/sales.ts';
import { signedInAs, unique } from '../../testing/users.ts';
import { moveSales } from './move-sales.ts';
import { SALE_STATUSES } from './statuses.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let shop: Awaited<ReturnType<typeof newRetailer>>;

beforeAll(async () => {
  app = await openInstallation({ ALLOW_PRIVATE_URLS: 'on' });
  [staff, shop] = [await signedInAs(app, 'RMANUFCT'), await newRetailer(app)];
});
afterAll(() => app.close());

const REGISTER = '/v1/sales/create-and-register';
const move = (id, status, reason) => staff.post(`/v1/sales/${id}/moves`, { status, reason });
const read = async (id, client = staff) => (await client.get(`/v1/sales/${id}`)).body;
const usage = async ({ id }) => (await staff.get(`/v1/campaigns/${id}`)).body.usage;
const faults = ({ body }) => body.errors.map(({ code }) => code);
const item = ({ products }, fields) => ({ products: [{ productID: products[0].id, ...fields }] });
const mailOf = async ({ user }) => (await app.mailTo(user.email)).map(({ text }) => text).join();
const atOnce = (count, work) => Promise.all(Array.from({ length: count }, work));
const passed = (sales) => sales.filter(({ failedChecks }) => failedChecks.length === 0);

describe('statuses', () => {
  const AFTER_APPROVAL = 'TRANSACTION_PROCESSING VALID_NO_TRANSACTION INVESTIGATION CANCELLED';
  const FORCED = 'FORCE_TO_PROCESS FORCED_BY_MANUFACTURER FORCED_BY_LOADER';
  const ALLOWED = {
    QUEUE: 'VALIDATING CANCELLED',
    VALIDATING: 'VALID VALIDATION_FAILED DATA_INCOMPLETE',
    VALID:
      'VERIFYING FINAL_CHECK READY_TO_PROCESS VALID_NO_TRANSACTION DATA_INCOMPLETE INVALID_DATA INVESTIGATION REJECTED CANCELLED',
    VALIDATION_FAILED: `QUEUE VERIFYING ${FORCED} DATA_INCOMPLETE INVALID_DATA INVESTIGATION FINALLY_INVALID REJECTED CANCELLED`,
    VERIFYING: 'FINAL_CHECK VERIFIED_INCOMPLETE DATA_INCOMPLETE INVALID_DATA INVESTIGATION REJECTED CANCELLED',
    VERIFIED_INCOMPLETE: `QUEUE ${FORCED} FINALLY_INVALID REJECTED CANCELLED`,
    DATA_INCOMPLETE: 'QUEUE FINALLY_INVALID REJECTED CANCELLED',
    INVALID_DATA: 'QUEUE FINALLY_INVALID REJECTED CANCELLED',
    INVESTIGATION: `QUEUE FINAL_CHECK DATA_INCOMPLETE ${FORCED} FINALLY_INVALID REJECTED CANCELLED`,
    FINAL_CHECK: 'READY_TO_PROCESS VALID_NO_TRANSACTION DATA_INCOMPLETE INVALID_DATA INVESTIGATION REJECTED CANCELLED',
    READY_TO_PROCESS: AFTER_APPROVAL,
    FORCE_TO_PROCESS: AFTER_APPROVAL,
    FORCED_BY_MANUFACTURER: AFTER_APPROVAL,
    FORCED_BY_LOADER: AFTER_APPROVAL,
    TRANSACTION_PROCESSING: 'TRANSACTION_FINISHED TRANSACTION_ERROR READY_TO_PROCESS',
    TRANSACTION_ERROR: 'READY_TO_PROCESS DATA_INCOMPLETE INVESTIGATION CANCELLED',
    TRANSACTION_FINISHED: 'TRANSACTION_ERROR CLAWBACK',
    VALID_NO_TRANSACTION: 'CLAWBACK',
    REJECTED: 'INVESTIGATION',
    FINALLY_INVALID: '',
    CANCELLED: '',
    CLAWBACK: '',
  };

  test('every pair of the 22 is allowed or refused as the table says', async () => {
    expect(['DRAFT', ...Object.keys(ALLOWED)].sort()).toEqual(SALE_STATUSES.toSorted());
    const { id } = await addSale(app, await addCampaign(app), shop);
    const tx = await app.db.startTransaction().execute();
    const [expected, actual] = [{}, {}];
    for (const [from, targets] of Object.entries(ALLOWED)) {
      [expected[from], actual[from]] = [targets.split(' ').filter(Boolean).sort(), []];
      for (const to of SALE_STATUSES.toSorted()) {
        await tx.updateTable('sales').set({ status: from }).where('id', '=', id).execute();
        await moveSales(tx, null, [id], to, 'Why', new Date()).then(
          () => actual[from].push(to),
          (error) => expect(error.code).toBe('invalid_transition'),
        );
      }
    }
    await tx.rollback().execute();
    expect(actual).toEqual(expected);
  }, 60_000);

  test('a bulk move is all or none, and only a payout batch pays', async () => {
    const campaign = await addCampaign(app);
    const [one, two] = [await shop.register(campaign), await shop.register(campaign)];
    expect(faults(await move(two.id, 'REJECTED'))).toEqual(['required']);
    await move(two.id, 'REJECTED', 'Returned');
    const bulk = (ids) => staff.post('/v1/sales/moves', { ids, status: 'READY_TO_PROCESS' });
    expect((await bulk([one.id, two.id])).body.code).toBe('invalid_transition');
    expect((await read(one.id)).status).toBe('VALID');
    expect((await bulk([one.id])).status).toBe(204);
    expect((await move(one.id, 'TRANSACTION_PROCESSING')).status).toBe(409);
  });
});

describe('simultaneous claims', () => {
  test('never pass the budget, not even by force, until a refusal frees some', async () => {
    const campaign = await addCampaign(app, { budgetMinor: 7000 });
    const sales = await atOnce(10, () => shop.register(campaign));
    expect(passed(sales)).toHaveLength(3);
    const late = sales.filter(({ failedChecks }) => failedChecks.includes('BUDGET'));
    await move(passed(sales)[0].id, 'REJECTED', 'Returned');
    const forced = await Promise.all(late.map(({ id }) => move(id, 'FORCE_TO_PROCESS', 'Goodwill')));
    expect(forced.map(({ body }) => body.code ?? 'forced').sort()).toEqual([
      ...Array(6).fill('budget_exhausted'),
      'forced',
    ]);
    expect((await usage(campaign)).usedMinor).toBe(6000);
    expect(faults(await staff.patch(`/v1/campaigns/${campaign.id}`, { budgetMinor: 5000 }))).toEqual([
      'budget_below_used',
    ]);
  });

  test('never reuse a serial, in any letter case', async () => {
    const campaign = await addCampaign(app);
    const sales = await atOnce(8, (_, n) =>
      shop.register(campaign, item(campaign, { serialnumber: n % 2 ? 'ab-1' : 'AB-1' })),
    );
    expect(passed(sales)).toHaveLength(1);
    const loser = sales.find(({ failedChecks }) => failedChecks.length > 0);
    expect((await read(loser.id)).checks).toContainEqual({
      code: 'SERIAL',
      passed: false,
      saleIDs: [passed(sales)[0].id],
    });
    expect((await move(loser.id, 'FORCE_TO_PROCESS', 'Goodwill')).body.code).toBe('number_claimed');
  });

  test('never accept one coupon twice', async () => {
    const campaign = await addCampaign(app, { productNumbers: ['COUPON'] });
    expect((await staff.post(`/v1/campaigns/${campaign.id}/coupons`, { codes: ['Once', 'ONCE'] })).body).toEqual({
      added: 1,
      known: 1,
    });
    const answers = await atOnce(8, () => shop.post(REGISTER, shop.form(campaign, item(campaign, { coupon: 'once' }))));
    expect(answers.every(({ status }) => status === 201 || status === 422)).toBe(true);
    expect(passed(answers.filter(({ status }) => status === 201).map(({ body }) => body))).toHaveLength(1);
  });

  test('never give one coupon twice, nor again after a clawback', async () => {
    const campaign = await addCampaign(app, { reward: 'COUPON' });
    await staff.post(`/v1/campaigns/${campaign.id}/coupons`, { generate: 3 });
    const winners = passed(await atOnce(8, () => shop.register(campaign)));
    expect((await read(winners[0].id)).couponCode).toBeNull();
    const granted = await Promise.all(winners.map(({ id }) => move(id, 'VALID_NO_TRANSACTION')));
    expect(new Set(granted.map(({ body }) => body.couponCode)).size).toBe(3);
    expect((await read(winners[0].id, shop)).couponCode).toBeNull();
    await move(winners[0].id, 'CLAWBACK', 'Returned');
    expect((await usage(campaign)).freeCoupons).toBe(0);
  });
});

describe('registering', () => {
  test('a draft says what is missing, and a request for data is answered', async () => {
    const eventsOf = await watchEvents(app, { person: staff }, [
      'sale.submitted',
      'sale.action_needed',
      'sale.approved',
    ]);
    const questions = [{ key: 'advised', label: 'Advised?', kind: 'YES_NO', required: true }];
    const campaign = await addCampaign(app, { questions, requiredDocuments: ['INVOICE'], terms: 'Once only.' });
    const { campaignID, ...form } = shop.form(campaign);
    const { id } = (await shop.post('/v1/sales', { campaignID })).body;
    const path = `/v1/sales/${id}`;
    expect((await shop.patch(path, form)).body.missing.map(({ part }) => part)).toEqual([
      'ANSWERS',
      'DOCUMENTS',
      'TERMS',
    ]);
    expect((await shop.post(`${path}/submit`, {})).body.code).toBe('incomplete_sale');
    expect(faults(await shop.patch(path, { answers: { advised: 'yes' } }))).toEqual(['invalid_value']);
    await shop.patch(path, { answers: { advised: false }, termsAccepted: true });
    await shop.post(`${path}/files`, PDF_FILE, { name: 'invoice.pdf', type: 'INVOICE' });
    const { body: submitted } = await shop.post(`${path}/submit`, {});
    expect(submitted).toMatchObject({ stage: 'IN_REVIEW', status: null, rewardMinor: 2000, editable: false });
    expect((await shop.patch(path, { invoiceNumber: '1' })).body.code).toBe('sale_submitted');

    await staff.patch(`/v1/campaigns/${campaignID}`, { products: [{ id: campaign.products[0].id, amountMinor: 1 }] });
    await move(id, 'INVESTIGATION', 'Looks odd');
    await move(id, 'DATA_INCOMPLETE', 'The number is cut off.');
    await app.runJobs();
    expect(await mailOf(shop)).toContain('The number is cut off.');
    await shop.patch(path, { invoiceNumber: unique('R'), products: form.products });
    await shop.post(`${path}/submit`, { message: 'Corrected' });
    expect((await move(id, 'READY_TO_PROCESS')).body).toMatchObject({ stage: 'APPROVED', rewardMinor: 2000 });

    const { list } = (await shop.get(`${path}/history`)).body;
    expect(list.map(({ stage, reason }) => reason ?? stage)).toEqual([
      'APPROVED',
      'IN_REVIEW',
      'The number is cut off.',
      'IN_REVIEW',
    ]);
    expect((await eventsOf(id)).map((event) => event.split('.')[1]).sort()).toEqual([
      'action_needed',
      'approved',
      'submitted',
    ]);
    expect(JSON.stringify([submitted, app.logLines])).not.toContain(IBAN);
    const document = await shop.get(`${path}/document`, { language: 'de' });
    expect(JSON.stringify(await pagesOf(document.bytes))).toMatch(/Registrierungsbestätigung.*Genehmigt.*20,00/s);
  }, 60_000);

  test('one call can be rehearsed and repeated', async () => {
    const campaign = await addCampaign(app, { requiredDocuments: ['INVOICE'] });
    const form = shop.form(campaign, { externalID: 'POS-1' });
    expect((await shop.post(REGISTER, form, { dryRun: true })).body).toMatchObject({
      stage: 'ACTION_NEEDED',
      failedChecks: ['DOCUMENTS'],
    });
    const [first, second] = await atOnce(2, () => shop.send('POST', REGISTER, form, {}, { 'idempotency-key': 'one' }));
    expect(second.body).toEqual(first.body);
    expect((await shop.post(REGISTER, form)).body.code).toBe('external_id_in_use');
    expect((await shop.get('/v1/sales', { campaignID: campaign.id, q: 'example' })).body.total).toBe(1);
  });

  test('products, dates, invoices and distance follow the rules', async () => {
    const campaign = await addCampaign(app, { productNumbers: [] });
    const refusal = async (fields) => faults(await shop.post(REGISTER, shop.form(campaign, fields)));
    expect(await refusal(item(campaign, { imei: '490154203237517' }))).toEqual(['invalid_imei']);
    expect(await refusal(item(campaign, { quantity: 10_001 }))).toEqual(['too_big']);
    const many = await shop.register(campaign, item(campaign, { quantity: 3, imei: '49-015420-323751-8' }));
    expect(many.rewardMinor).toBe(6000);
    const odd = await shop.register(campaign, { purchaseDate: '2019-12-31', invoiceNumber: many.invoiceNumber });
    expect(odd.failedChecks).toEqual(['DATES', 'INVOICE']);

    const person = {
      lastname: 'Far',
      email: 'far@example.com',
      address: { zipcode: '80331', city: 'Munich', country: 'DE' },
    };
    const far = { salePoint: 'OFFLINE', consumer: { person } };
    expect(await refusal(far)).toEqual(['missing_stationary_sale']);
    expect((await shop.register(campaign, { ...far, stationarySaleConfirmed: true })).distanceKm).toBeGreaterThan(450);

    await staff.patch(`/v1/campaigns/${campaign.id}`, { products: [{ ...campaign.products[0], kit: true }] });
    expect(await refusal(item(campaign, { quantity: 2 }))).toEqual(['kit_not_alone']);
  }, 60_000);

  test('a customer without an address is mailed, and can ask for the newsletter', async () => {
    const email = `${unique('buyer')}@example.com`;
    const consumer = { person: { lastname: 'Nowhere', email } };
    await shop.register(await addCampaign(app), { consumer, newsletter: true });
    await app.runJobs();
    expect((await app.mailTo(email)).map(({ subject }) => subject).sort()).toEqual([
      expect.stringContaining('newsletter'),
      expect.stringContaining('In review'),
    ]);
  }, 60_000);

  test("a campaign is open to its audience only, and a consumer's gift is shipped", async () => {
    const [gold, customer] = [
      await newRetailer(app, { relation: { tier: 'RCSP_GOLD' } }),
      await signedInAs(app, 'CUSTOMER'),
    ];
    const campaign = await addCampaign(app, {
      reward: 'GIFT',
      tiers: ['RCSP_GOLD'],
      visibleForConsumers: true,
      budgetMinor: 9000,
    });
    const isOffered = async (client) =>
      (await client.get('/v1/campaigns/open')).body.list.some(({ id }) => id === campaign.id);
    expect(await Promise.all([gold, customer, shop].map(isOffered))).toEqual([true, true, false]);
    expect((await shop.post(REGISTER, shop.form(campaign))).body.code).toBe('campaign_closed');
    expect((await gold.get(`/v1/campaigns/${campaign.id}`)).body).toMatchObject({ budgetMinor: null, usage: null });

    const { id } = (
      await customer.post(REGISTER, shop.form(campaign, { storeID: undefined, storeName: 'Corner shop' }))
    ).body;
    expect((await (await signedInAs(app, 'CUSTOMER')).get(`/v1/sales/${id}`)).status).toBe(404);
    await move(id, 'READY_TO_PROCESS');
    await staff.put(`/v1/sales/${id}/shipment`, { carrier: 'DHL', trackingNumber: '0034' });
    expect(await read(id, customer)).toMatchObject({ stage: 'COMPLETED', shippingAddress: { name1: 'Alex Example' } });
    await app.runJobs();
    expect(await mailOf(customer)).toContain('DHL 0034');

    expect((await staff.patch(`/v1/campaigns/${campaign.id}`, { reward: 'CASHBACK' })).body.code).toBe(
      'campaign_has_sales',
    );
    const copy = await staff.post(`/v1/campaigns/${campaign.id}/copy`, { name: 'Again' });
    expect(copy.body).toMatchObject({ active: false, products: campaign.products, usage: { sales: 0 } });
    await staff.patch(`/v1/campaigns/${campaign.id}`, { archived: true });
    expect(await isOffered(gold)).toBe(false);
  }, 60_000);
});

test('a move that is repeated under its Idempotency-Key gets the first answer, and happens once', async () => {
  const { id } = await addSale(app, await addCampaign(app), shop);
  const once = (url, body) => staff.send('POST', url, body, {}, { 'idempotency-key': `${id}-${body.status}` });
  const investigate = () => once(`/v1/sales/${id}/moves`, { status: 'INVESTIGATION', reason: 'Odd invoice' });
  const reject = () => once('/v1/sales/moves', { ids: [id], status: 'REJECTED', reason: 'Forged' });

  const first = await investigate();
  expect([(await reject()).status, (await reject()).status]).toEqual([204, 204]);
  expect(await investigate()).toMatchObject({ status: 200, body: first.body });
  expect(await read(id)).toMatchObject({ status: 'REJECTED', version: first.body.version + 1 });
});
