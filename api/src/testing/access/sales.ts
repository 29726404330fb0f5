import { ownConsumerId } from '../../features/consumers/own-consumer.ts';
import { aboutSale } from '../../features/sales/tables.ts';
import { attachPdf } from '../attachments.ts';
import { PDF_FILE } from '../projects.ts';
import { addCampaign, addSale, completeSale } from '../sales.ts';
import { unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES, MARKETING, REVIEWERS, type Rules } from './table.ts';

const campaigns = new WeakMap();

function campaignOf({ installation }) {
  const fields = { reward: 'GIFT', visibleForConsumers: true };
  if (!campaigns.has(installation)) campaigns.set(installation, addCampaign(installation, fields));
  return campaigns.get(installation);
}

async function roleOf({ installation, user }) {
  const { roles } = await installation.db
    .selectFrom('users')
    .select('roles')
    .where('id', '=', user.id)
    .executeTakeFirst();
  return roles[0];
}

/** A sale of the partner. For a consumer who calls, it is made their own. */
async function saleOf(world, options) {
  const { installation, user } = world;
  const sale = await addSale(installation, await campaignOf(world), world, options);
  if ((await roleOf(world)) !== 'CUSTOMER') return sale;
  await installation.transaction(async (tx) => {
    const consumerId = await ownConsumerId(tx, user.id, new Date());
    const person = JSON.stringify(sale.consumer.person);
    await tx.updateTable('consumers').set({ person }).where('id', '=', consumerId).execute();
    await tx.updateTable('sales').set({ partnerId: null, consumerId }).where('id', '=', sale.id).execute();
  });
  return sale;
}

const onSale =
  (options, call = {}) =>
  async (world) => ({ params: { id: (await saleOf(world, options)).id }, ...call });
const onDraft = (call) => onSale({ draft: true }, call);

const onFile = (call) => async (world) => {
  const { id } = await saleOf(world, { draft: true });
  const fileID = await attachPdf(world.installation, aboutSale(id));
  return { params: { id, fileID }, ...call };
};

async function form(world) {
  const partnerID = (await roleOf(world)) === 'CUSTOMER' ? undefined : world.partnerId;
  return { body: completeSale(world.installation, await campaignOf(world), world.storeId, { partnerID }) };
}

async function search(world) {
  const { invoiceNumber } = await saleOf(world);
  return { query: { q: invoiceNumber }, marker: invoiceNumber };
}

async function seller({ installation, partnerId }) {
  const insert = installation.db
    .insertInto('sellers')
    .values({ partnerId, firstname: 'Sam', lastname: unique('Seller') });
  return insert.returningAll().executeTakeFirstOrThrow();
}

const SELLING = [ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES, ['CUSTOMER']];
const notFound = { otherPartner: 404, otherBrand: 404 };
const hidden = { otherPartner: 'hidden', otherBrand: 'hidden' };
const write = { may: SELLING, ...notFound };
const read = { may: [...SELLING, REVIEWERS, ACCOUNT_MANAGERS], ...notFound };
const review = { may: [ADMIN_STAFF, REVIEWERS], otherBrand: 404 };
const keepSellers = { may: [ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES], ...notFound };
const onCampaign = (body) => ({
  may: [ADMIN_STAFF, MARKETING],
  otherBrand: 404,
  call: async (world) => ({ params: { id: (await campaignOf(world)).id }, body }),
});

export const rules: Rules = {
  listOpenCampaigns: {
    may: SELLING,
    otherPartner: 'allowed',
    otherBrand: 'hidden',
    call: async (world) => ({ marker: (await campaignOf(world)).name }),
  },
  copyCampaign: onCampaign({ name: 'Copy' }),
  listCoupons: onCampaign(),
  addCoupons: onCampaign({ generate: 1 }),
  deleteFreeCoupons: onCampaign(),

  createSale: { ...write, call: form },
  createAndRegisterSale: { ...write, call: form },
  changeSale: { ...write, call: onDraft({ body: { orderNumber: '1' } }) },
  deleteSale: { ...write, call: onDraft() },
  submitSale: { ...write, call: onDraft({ body: {} }) },
  cancelSale: { ...write, call: onSale({}, { body: {} }) },
  uploadSaleFile: { ...write, call: onDraft({ query: { name: 'invoice.pdf' }, body: PDF_FILE }) },
  changeSaleFile: { ...write, call: onFile({ body: { type: 'PHOTO' } }) },
  deleteSaleFile: { ...write, call: onFile() },
  downloadSaleFile: { ...read, call: onFile() },
  listSales: { ...read, ...hidden, call: search },
  getSale: { ...read, call: onDraft() },
  getSaleCampaign: { ...read, call: onDraft() },
  getSaleHistory: { ...read, call: onDraft() },
  downloadSaleDocument: { ...read, refusal: 'sale_not_submitted', call: onDraft() },

  listSalesToReview: { ...review, otherBrand: 'hidden', call: search },
  countSalesByStatus: { ...review, otherBrand: 'hidden', call: onSale({}, { marker: '"VALID"' }) },
  moveSale: { ...review, call: onSale({}, { body: { status: 'FINAL_CHECK' } }) },
  moveSales: {
    ...review,
    call: async (world) => ({ body: { ids: [(await saleOf(world)).id], status: 'FINAL_CHECK' } }),
  },
  shipGift: { ...review, call: onSale({ through: ['READY_TO_PROCESS'] }, { body: { carrier: 'DHL' } }) },

  listSellers: {
    ...keepSellers,
    ...hidden,
    async call(world) {
      const { lastname } = await seller(world);
      return { query: { q: lastname }, marker: lastname };
    },
  },
  createSeller: {
    ...keepSellers,
    call: ({ partnerId }) => ({ body: { partnerID: partnerId, firstname: 'Sam', lastname: 'Example' } }),
  },
  deleteSeller: { ...keepSellers, call: async (world) => ({ params: { id: (await seller(world)).id } }) },
};
