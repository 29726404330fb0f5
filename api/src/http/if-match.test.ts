import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../testing/installation.ts';
import { addLead } from '../testing/leads.ts';
import { addProject, deliver, newInstaller } from '../testing/projects.ts';
import { addCampaign, newRetailer } from '../testing/sales.ts';
import { addStores } from '../testing/stores.ts';
import { addPartner, signedInAs, unique } from '../testing/users.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let shop: Awaited<ReturnType<typeof newRetailer>>;
let storeId: number;
beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'SYSADMIN');
  shop = await newRetailer(app);
  [storeId] = await addStores(app, [{ partnerId: shop.partnerId }]);
});
afterAll(() => app.close());

const ifMatch = (tag, method, url, body, client = staff) => client.send(method, url, body, {}, { 'if-match': tag });
const tagOf = async (url, client = staff) => (await client.get(url)).headers.etag;
const draftUrl = async () => `/v1/solar/projects/${(await addProject(app, shop.partnerId, { register: false })).id}`;

async function created(client, url, body) {
  const answer = await client.post(url, body);
  expect(answer.status, JSON.stringify(answer.body)).toBe(201);
  return `${url}/${answer.body.id ?? answer.body.consumerID}`;
}

const named = (field) => [{ [field]: 'First' }, { [field]: 'Second' }];
const person = (lastname) => ({ person: { lastname } });
const RECORDS = {
  project: async () => ({ url: await draftUrl(), edits: named('name') }),
  store: async () => ({ url: `/v1/stores/${storeId}`, edits: named('displayname') }),
  partner: async () => ({ url: `/v1/partners/${await addPartner(app)}`, edits: named('displayname') }),
  lead: async () => ({
    url: `/v1/leads/${await addLead(app, storeId)}`,
    edits: [{ status: 'CONTACTED' }, { status: 'LOST' }],
  }),
  sale: async () => ({
    url: await created(shop, '/v1/sales', { campaignID: (await addCampaign(app)).id }),
    edits: named('invoiceNumber'),
    client: shop,
  }),
  locator: async () => ({
    url: await created(staff, '/v1/locators', { name: 'Locator', slug: unique('locator-') }),
    edits: named('name'),
  }),
  consumer: async () => ({
    url: await created(shop, '/v1/consumers', person('Example')),
    edits: [person('First'), person('Second')],
    method: 'PUT',
  }),
};

test.each(Object.keys(RECORDS))('of two changes to the same state of a %s, one is refused', async (kind) => {
  const { url, edits, method = 'PATCH', client = staff } = await RECORDS[kind]();
  const tag = await tagOf(url, client);
  const answers = await Promise.all(edits.map((edit) => ifMatch(tag, method, url, edit, client)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 412]);

  const winner = answers.findIndex(({ status }) => status === 200);
  const read = await client.get(url);
  expect(read.body).toMatchObject(edits[winner]);
  expect(read.headers.etag).toBe(answers[winner].headers.etag);
  expect((await ifMatch(read.headers.etag, method, url, edits[1 - winner], client)).status).toBe(200);
});

test('a stale tag also stops adding panels, registering and deleting', async () => {
  const url = await draftUrl();
  const stale = await tagOf(url);
  const { version } = (await staff.patch(url, { name: 'Renamed' })).body;
  const answers = [
    await ifMatch(stale, 'PATCH', `${url}/panels`, { add: await deliver(app, 1) }),
    await ifMatch(stale, 'POST', `${url}/register`),
    await ifMatch(stale, 'DELETE', url),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(Array(3).fill('record_changed'));
  expect((await staff.get(url)).body).toMatchObject({ status: 'CONCEPT', version });
  expect((await ifMatch(`${stale}, W/"${version}"`, 'POST', `${url}/register`)).status).toBe(200);
  expect((await ifMatch('*', 'PATCH', url, { name: 'Anyway' })).status).toBe(200);
});

test("a tag tells nothing about another partner's record", async () => {
  const other = await newInstaller(app);
  for (const url of [await draftUrl(), `/v1/stores/${storeId}`, `/v1/partners/${shop.partnerId}`]) {
    expect((await ifMatch('"0"', 'PATCH', url, {}, other)).status).toBe(404);
  }
});
