import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { euros } from '../../testing/budgets.ts';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { IN_EMEA } from '../../testing/coins.ts';
import { asBuyer, newConsumer } from '../../testing/consumers.ts';
import { enterAward, openContest } from '../../testing/contests.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addLead } from '../../testing/leads.ts';
import { PAYER } from '../../testing/payouts.ts';
import { aRow, newUploader } from '../../testing/project-uploads.ts';
import { completeForm, newInstaller, PDF_FILE } from '../../testing/projects.ts';
import { addCampaign, addSale, IBAN, newRetailer } from '../../testing/sales.ts';
import { addStores } from '../../testing/stores.ts';
import { PASSWORD, signedInAs, unique } from '../../testing/users.ts';

const OWN = '/v1/consumer/personal-data';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let shop: Awaited<ReturnType<typeof newRetailer>>;
beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'SYSADMIN');
  shop = await newRetailer(app);
});
afterAll(() => app.close());

const rowsOf = async (query) => (await query.execute(app.db)).rows;
const somebody = (lastname) => ({ firstname: 'Alex', lastname, email: `${unique('person')}@example.com` });
const erase = (body, client = staff) => client.post('/v1/privacy/erase', body);
const find = async (q, client = staff) => (await client.get('/v1/privacy/records', { q })).body.list;

async function ok(call) {
  const { status, body } = await call;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

function unzip({ bytes }) {
  const files = unzipSync(bytes);
  return { names: Object.keys(files), data: JSON.parse(strFromU8(files['data.json'])) };
}

/** The tables that hold a text in any column, and `files` if a stored file does. The catalog names the tables. */
async function placesWith(pattern) {
  const tables = await rowsOf(sql`
    select table_schema as schema, table_name as name from information_schema.tables
    where table_type = 'BASE TABLE' and table_schema not in ('pg_catalog', 'information_schema') order by 2`);
  const places = [];
  for (const { schema, name } of tables) {
    const found = await rowsOf(
      sql`select 1 from ${sql.id(schema, name)} as own where own::text ~* ${pattern.source} limit 1`,
    );
    if (found.length > 0) places.push(name);
  }
  const stored = readdirSync(join(app.platform.config.DATA_DIR, 'files'), { recursive: true, withFileTypes: true });
  const inFiles = stored.some(
    (file) => file.isFile() && pattern.test(readFileSync(join(file.parentPath, file.name), 'utf8')),
  );
  return inFiles ? [...places, 'files'] : places;
}

const figures = () =>
  rowsOf(sql`select
    (select json_agg(entry order by id) from ledger_entries as entry) as ledger,
    (select json_agg(balance order by id) from ledger_accounts) as balances,
    (select json_agg(array[status, reward_minor::text, reserved::text] order by id) from sales) as sales,
    (select json_agg(array[status, amount_minor::text] order by id) from payouts) as payouts,
    (select json_agg(array[status, panel_watts::text, site -> 'address' ->> 'country'] order by id) from projects) as projects,
    (select json_agg(array[status, terms::text] order by id) from certificates) as certificates,
    (select json_agg(array[status, responded_at::text] order by id) from leads) as leads,
    (select json_agg(stars order by id) from product_ratings) as ratings,
    (select count(*) from claims) as claims, (select count(*) from claimed_serials) as serials`);

const HER = { firstname: 'Ottoline', lastname: 'Quäckenbush', email: 'Oq.Private@erased.example' };
const NAME = `${HER.firstname} ${HER.lastname}`;
const STREET = 'Wombatweg';
const ACCOUNT = { owner: NAME, iban: 'DE02120300000000202051', bic: 'BYLADEM1001' };
const TRACES = /ottoline|ckenbush|erased\.example|wombatweg|DE02120300000000202051|5550177|PARCEL-77/i;
const ABOUT_HER = `Spoke to ${NAME}`;

const once = (client, url, body) => ok(client.send('POST', url, body, {}, { 'idempotency-key': unique('key') }));
const upload = (client, url) =>
  ok(client.post(`${url}/files`, Buffer.from(`%PDF-1.4\n${NAME}\n%%EOF\n`), { name: `../${NAME}.pdf` }));

async function buy(consumer) {
  const questions = [{ key: 'who', label: 'Who is it for?', kind: 'TEXT', required: false }];
  const cashback = await addCampaign(app, { questions, visibleForConsumers: true });
  const fields = { consumer: asBuyer(HER, STREET), bankAccount: ACCOUNT, answers: { who: NAME }, newsletter: true };
  fields.externalID = 'order/OTTOLINE/1';
  const order = { url: '/v1/sales/create-and-register', body: shop.form(cashback, fields) };
  const repeat = () => shop.send('POST', order.url, order.body, {}, { 'idempotency-key': 'her-sale' });
  const paid = await ok(repeat());
  await upload(shop, `/v1/sales/${paid.id}`);
  await ok(staff.post('/v1/sales/moves', { ids: [paid.id], status: 'READY_TO_PROCESS', reason: ABOUT_HER }));
  const batch = await ok(staff.post('/v1/payout-batches', { currency: 'EUR', payer: PAYER }));
  await ok(staff.post(`/v1/payout-batches/${batch.id}/outcomes`, { status: 'PAID' }));
  await ok(consumer.put(`/v1/consumer/product/${cashback.products[0].id}/rating`, { stars: 3 }));
  await once(consumer, '/v1/sales', { campaignID: cashback.id, bankAccount: ACCOUNT });

  const gift = await addSale(app, await addCampaign(app, { reward: 'GIFT' }), shop, {
    consumer: asBuyer(HER, STREET),
    through: ['READY_TO_PROCESS'],
  });
  await ok(staff.put(`/v1/sales/${gift.id}/shipment`, { carrier: 'Post', trackingNumber: 'PARCEL-77' }));
  return { paid, repeat };
}

async function install() {
  const installer = await newUploader(app, IN_EMEA);
  const her = asBuyer(HER, STREET);
  const { address, ...person } = her.person;
  const register = async (fields) =>
    once(installer, '/v1/solar/projects/create-and-register', await completeForm(app, fields));
  const claim = (projectID) =>
    once(installer, '/v1/solar/claims', { projectID, kind: 'DAMAGE', description: ABOUT_HER });
  const hers = { name: `Roof ${HER.lastname}`, description: ABOUT_HER, consumer: her };

  const project = await register({
    ...hers,
    externalID: 'crm-quaeckenbush-17',
    installationSite: { address, person },
    sendToInstaller: true,
  });
  const entry = { name: NAME, description: ABOUT_HER.repeat(10) };
  await enterAward(installer, await openContest(app, 'AWARD'), project.id, entry, `${NAME}.jpg`);
  await upload(installer, `/v1/solar/projects/${project.id}`);
  const { id: claimId } = await claim(project.id);
  await upload(installer, `/v1/solar/claims/${claimId}`);
  await ok(staff.post(`/v1/solar/claims/${claimId}/review`, { status: 'REJECTED', text: ABOUT_HER }));
  const request = await once(installer, '/v1/solar/project-requests', {
    projectID: project.id,
    kind: 'REVERSAL',
    reason: ABOUT_HER,
  });
  await upload(installer, `/v1/solar/project-requests/${request.id}`);
  await ok(staff.post(`/v1/solar/project-requests/${request.id}/reject`, { answer: ABOUT_HER }));
  await once(staff, '/v1/coins/transactions', { projectID: project.id, coins: 1, reason: `For Mrs ${HER.lastname}` });
  await once(staff, '/v1/coins/transactions', { partnerID: installer.partnerId, coins: 1, reason: ABOUT_HER });

  const sold = await register({ ...hers, externalID: 'crm-18' });
  await claim(sold.id);
  await ok(staff.patch(`/v1/solar/projects/${sold.id}`, { consumer: asBuyer(somebody('Successor')) }));
  const rented = await register({ installationSite: { address: { ...address, street: 'Rent Road' }, person } });
  await once(installer, '/v1/solar/project-requests', {
    projectID: rented.id,
    kind: 'OWNER_CHANGE',
    reason: ABOUT_HER,
    consumer: her,
  });

  const cells = { 'Owner first name': HER.firstname, 'Owner last name': HER.lastname, 'Owner e-mail': HER.email };
  const rejected = { ...cells, 'Owner e-mail': '', 'Operation start': NAME };
  const { id: uploadId } = await installer.upload([aRow(cells), aRow(rejected), aRow()], { name: 'Quaeckenbush.csv' });
  await installer.upload([aRow()], { name: 'next_to_ottoline_quäckenbush.csv' });
  return { installer, project, sold, rented, uploadId };
}

async function advertise(installer) {
  await ok(
    staff.post('/v1/budgets/transactions', { partnerID: installer.partnerId, amount: euros(50), reason: 'Start' }),
  );
  const form = { title: `Film with ${NAME}`, description: `Ask ${HER.email}`, activity: 'ONLINE', amount: euros(50) };
  const url = `/v1/budget-requests/${(await once(installer, '/v1/budget-requests', form)).id}`;
  await upload(installer, url);
  await ok(installer.post(`${url}/files`, PDF_FILE, { name: 'Offer.pdf' }));
  await once(staff, `${url}/approval`, { note: ABOUT_HER });
  return url;
}

async function write() {
  const [orgunitID] = await addStores(app, [{ partnerId: shop.partnerId, email: 'shop@example.com' }]);
  const form = { ...HER, orgunitID, phone: '030 5550177', message: `I am ${NAME}`, privacyAccepted: true };
  await ok(app.post('/v1/trader/open/orgunit/store-locator/contact', { ...form, captcha: await solvedCaptcha(app) }));
  const [{ id }] = (await ok(shop.get('/v1/leads', { q: HER.firstname }))).list;
  await ok(shop.post(`/v1/leads/${id}/notes`, { text: 'Haggles' }));
  await ok(shop.post(`/v1/leads/${id}/replies`, { text: `Dear ${NAME}` }));
  await ok(app.post('/v1/consumer/sign-ups', { email: HER.email, captcha: await solvedCaptcha(app) }));
  return id;
}

test('a consumer exports all their data, and after erasure no table or file has them, while all figures stay', async () => {
  const consumer = await newConsumer(app, { ...HER, phone: '030 5550177' });
  await ok(consumer.put('/v1/consumer/profile', asBuyer(HER, STREET)));
  await ok(consumer.post('/v1/trader/profile/email', { email: 'new@erased.example', currentPassword: PASSWORD }));
  const { paid, repeat } = await buy(consumer);
  const { installer, project, sold, rented, uploadId } = await install();
  const budgetRequest = await advertise(installer);
  const leadId = await write();
  const ticket = await ok(consumer.post('/v1/support-tickets', { subject: 'Help', question: NAME, copyToMe: true }));
  await ok(staff.post(`/v1/support-tickets/${ticket.id}/replies`, { text: `Dear ${NAME}` }));
  await upload(consumer, `/v1/support-tickets/${ticket.id}`);
  await app.runJobs();
  expect((await ok(consumer.get(`/v1/sales/${paid.id}`))).stage).toBe('COMPLETED');

  const own = unzip(await consumer.get(`${OWN}/export`));
  expect(own.names).toEqual([
    'data.json',
    expect.stringMatching(`^files/sale-${paid.id}/\\d+-[^/]*Ottoline`),
    expect.stringMatching(/^certificates\/.*pdf$/),
    expect.stringMatching(/^certificates\/.*pdf$/),
  ]);
  expect(Object.entries(own.data).filter(([, part]) => part.length === 0)).toEqual([]);
  expect(JSON.stringify(own.data)).not.toMatch(/Haggles|Spoke to|Successor|DE02120300000000202051/);
  const whole = unzip(await staff.post('/v1/privacy/export', { email: HER.email }));
  expect(whole.names).toHaveLength(7);
  for (const text of ['Haggles', ABOUT_HER, ACCOUNT.iban]) expect(JSON.stringify(whole.data)).toContain(text);

  // The search must be able to find her.
  expect(await placesWith(TRACES)).toEqual([
    ...[
      'attachments',
      'budget_requests',
      'certificates',
      'claim_messages',
      'claims',
      'consumer_sign_ups',
      'consumers',
      'contest_entries',
      'contest_files',
      'idempotency_keys',
    ],
    ...['lead_messages', 'leads', 'ledger_notes', 'mails', 'newsletter_subscriptions', 'one_time_secrets', 'payouts'],
    ...[
      'project_requests',
      'project_upload_rows',
      'project_uploads',
      'projects',
      'sale_bank_accounts',
      'sale_moves',
      'sales',
      'support_replies',
      'support_tickets',
      'users',
      'files',
    ],
  ]);
  const before = await figures();
  expect((await consumer.post(`${OWN}/erase`, { currentPassword: 'wrong' })).status).toBe(400);
  await ok(consumer.post(`${OWN}/erase`, { currentPassword: PASSWORD }));
  await app.runJobs();

  expect(await placesWith(TRACES)).toEqual([]);
  expect(app.logLines.filter((line) => TRACES.test(line))).toEqual([]);
  expect((await consumer.get(OWN)).status).toBe(401);
  expect((await repeat()).body.code).toBe('answer_erased');
  expect((await shop.post(`/v1/leads/${leadId}/replies`, { text: 'Hello?' })).body.code).toBe('lead_erased');
  await app.run('check', {});
  expect(await figures()).toEqual(before);

  // What is left can be read, and others' data is whole.
  const read = (path) => ok(staff.get(path));
  expect(await read(`/v1/solar/projects/${project.id}`)).toMatchObject({
    name: `#${project.id}`,
    consumer: { name: '***' },
  });
  expect(await read(`/v1/solar/projects/${sold.id}`)).toMatchObject({
    externalID: 'crm-18',
    consumer: { name: 'Alex Successor' },
  });
  expect(await read(budgetRequest)).toMatchObject({ title: 'Film with ***', files: [{ name: 'Offer.pdf' }] });
  expect((await read(`/v1/solar/projects/${rented.id}`)).installationSite.address.street).toBe('Rent Road');
  expect((await installer.rowsOf(uploadId)).map(({ name }) => name !== null)).toEqual([false, false, true]);
  for (const path of [
    `/v1/sales/${paid.id}/document`,
    `/v1/solar/projects/${project.id}/certificate`,
    `/v1/leads/${leadId}`,
  ]) {
    await read(path);
  }
  expect((await ok(shop.get('/v1/consumers'))).total).toBe(0);
  expect((await ok(staff.get('/v1/changes', { action: 'ERASED', entity: 'USER' }))).total).toBe(1);
}, 120_000);

test('an open reward is given up only on request, and never while it is being paid', async () => {
  const [person, campaign] = [somebody('Waiting'), await addCampaign(app)];
  const sale = (through) => addSale(app, campaign, shop, { consumer: asBuyer(person), through });
  const [waiting] = [await sale([]), await sale(['READY_TO_PROCESS'])];
  const batch = await ok(staff.post('/v1/payout-batches', { currency: 'EUR', payer: PAYER }));
  const { email } = person;
  expect(await ok(staff.post('/v1/privacy/summary', { email }))).toMatchObject({
    openSales: 2,
    obstacle: 'payment_under_way',
  });
  expect((await erase({ email, cancelOpenSales: true })).body.code).toBe('payment_under_way');
  expect((await staff.get(`/v1/payout-batches/${batch.id}/file`, { format: 'csv' })).body).toContain(IBAN);

  await ok(staff.post(`/v1/payout-batches/${batch.id}/outcomes`, { status: 'PAID' }));
  expect((await erase({ email })).body.code).toBe('open_sales');
  expect(await find(email)).toHaveLength(2);
  await ok(erase({ email, cancelOpenSales: true }));
  expect([await find(email), (await ok(staff.get(`/v1/sales/${waiting.id}`))).status]).toEqual([[], 'CANCELLED']);
});

test('an address that stands in for many customers is no key to them, and staff pick one', async () => {
  const [clerk, installer] = [await newConsumer(app), await newInstaller(app)];
  const { email } = clerk.user;
  for (const lastname of ['Müller', 'Brown', 'Clark', 'Davis']) {
    await ok(installer.post('/v1/consumers', asBuyer({ firstname: 'Sam', lastname, email })));
  }
  expect(await ok(clerk.post(`${OWN}/erase`, { currentPassword: PASSWORD }))).toMatchObject({
    incomplete: true,
    counts: { consumers: 0 },
  });

  const [{ kind, id }] = await find('sam muller');
  await ok(erase({ records: [{ kind, id }] }));
  expect((await find(email)).map(({ name }) => name)).toEqual(['Sam Brown', 'Sam Clark', 'Sam Davis']);
  expect([await find(''), (await erase({})).status]).toEqual([[], 400]);
});

test("a brand's staff leave alone what another brand has", async () => {
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const [admin, person] = [await signedInAs(app, 'RMANUFCT'), somebody('Twice')];
  const { email } = person;
  await addLead(app, shop.storeId, person);
  await addLead(app, shop.storeId, { ...person, brandId: other.id });
  expect(await ok(erase({ email }, admin))).toMatchObject({ incomplete: true, counts: { leads: 1 } });
  expect([await find(email, admin), await find(email)]).toMatchObject([[], [{ kind: 'LEAD' }]]);

  const campaign = await addCampaign(app);
  const { consumer } = await addSale(app, campaign, shop, { consumer: asBuyer(person), draft: true });
  const { id } = await addSale(app, campaign, shop, { consumer: { consumerID: consumer.consumerID }, draft: true });
  await app.db.updateTable('sales').set({ brandId: other.id }).where('id', '=', id).execute();
  expect(unzip(await admin.post('/v1/privacy/export', { email })).data).toMatchObject({
    incomplete: true,
    sales: [{}],
  });
  expect((await erase({ email }, admin)).body.code).toBe('shared_with_other_brand');
  await ok(erase({ email }));
});
