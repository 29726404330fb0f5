import { expect } from 'vitest';
import { acting, loadIdentity } from '../core/actor.ts';
import { addCampaign as createCampaign } from '../features/campaigns/manage-campaigns.ts';
import { newCampaign } from '../features/campaigns/schemas.ts';
import { createProduct } from '../features/catalog/write-catalog.ts';
import { readSale } from '../features/sales/describe-sales.ts';
import { saleForm } from '../features/sales/form.ts';
import { moveSales } from '../features/sales/move-sales.ts';
import { createAndSubmit } from '../features/sales/submit-sale.ts';
import { createDraft } from '../features/sales/write-sales.ts';
import { addStores } from './stores.ts';
import { addPartner, addUser, signedInAs, unique } from './users.ts';

export const IBAN = 'DE89370400440532013000';

const staffs = new WeakMap();

function staffOf(installation) {
  const make = async () =>
    acting(await loadIdentity(installation.db, (await addUser(installation, 'SYSADMIN')).id), 'sales.write');
  if (!staffs.has(installation)) staffs.set(installation, make());
  return staffs.get(installation);
}

/** A running campaign with one new product: 20 euros of cashback for the consumer, by serial, without documents. */
export async function addCampaign(installation, { amountMinor = 2000, ...fields } = {}) {
  const [staff, brandId] = [await staffOf(installation), installation.brand.id];
  return installation.transaction(async (tx) => {
    const id = await createProduct(tx, brandId, { name: unique('Kettle ') });
    const products = [{ id, amountMinor, gift: fields.reward === 'GIFT' ? 'Tea set' : null }];
    const form = {
      name: unique('Campaign '),
      startsOn: '2020-01-01',
      reward: 'CASHBACK',
      productNumbers: ['SERIAL'],
      products,
      ...fields,
    };
    return createCampaign(tx, staff, brandId, newCampaign.parse(form), installation.platform.clock());
  });
}

/** A store of the partner in Berlin. Returns its id. */
export const addShop = async (installation, partnerId) => (await addStores(installation, [{ partnerId }]))[0];

/** A complete form for one piece of the campaign's first product, bought online today. */
export function completeSale(installation, campaign, storeID, fields = {}) {
  const address = { street: 'Example Street', nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' };
  const paysConsumer = campaign.reward === 'CASHBACK' && campaign.beneficiary === 'CONSUMER';
  return {
    campaignID: campaign.id,
    purchaseDate: installation.platform.clock().toISOString().slice(0, 10),
    invoiceNumber: unique('R-'),
    storeID,
    salePoint: 'ONLINE',
    products: [{ productID: campaign.products[0].id, serialnumber: unique('SN') }],
    consumer: { person: { firstname: 'Alex', lastname: 'Example', email: `${unique('buyer')}@example.com`, address } },
    bankAccount: paysConsumer ? { owner: 'Alex Example', iban: IBAN, bic: 'COBADEFFXXX' } : undefined,
    ...fields,
  };
}

/** A sale as staff would enter it: VALID, or a `draft`, or moved on `through` statuses such as `['READY_TO_PROCESS']`. */
export async function addSale(
  installation,
  campaign,
  { partnerId, storeId },
  { draft = false, through = [], ...fields } = {},
) {
  const [staff, now] = [await staffOf(installation), installation.platform.clock()];
  const storeID = storeId ?? (await addShop(installation, partnerId));
  const form = saleForm.parse(completeSale(installation, campaign, storeID, { partnerID: partnerId, ...fields }));
  return installation.transaction(async (tx) => {
    const { id } = await (draft ? createDraft : createAndSubmit)(tx, staff, form, now);
    for (const status of through) await moveSales(tx, staff, [id], status, 'For a test', now);
    return readSale(tx, staff, id, now);
  });
}

/** A signed-in administrator of a new retailer with one store. `register(campaign, fields)` expects success. */
export async function newRetailer(installation, partnerFields = {}) {
  const partnerId = await addPartner(installation, partnerFields);
  const storeId = await addShop(installation, partnerId);
  const client = await signedInAs(installation, 'RETAIL_ADMIN', { partnerId });
  const form = (campaign, fields) => completeSale(installation, campaign, storeId, fields);
  async function register(campaign, fields) {
    const { status, body } = await client.post('/v1/sales/create-and-register', form(campaign, fields));
    expect(status, JSON.stringify(body)).toBe(201);
    return body;
  }
  return { ...client, partnerId, storeId, form, register };
}
