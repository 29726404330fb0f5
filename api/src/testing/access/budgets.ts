import { addTransaction } from '../../features/budgets/add-funds.ts';
import { approveRequest, requestFunds } from '../../features/budgets/requests/manage-requests.ts';
import { redeemCoins } from '../../features/vouchers/redeem-coins.ts';
import { useVoucher } from '../../features/vouchers/use-vouchers.ts';
import { attachPdf } from '../attachments.ts';
import { euros, PROOF } from '../budgets.ts';
import { giveCoins, IN_EMEA, presets, setRules } from '../coins.ts';
import { addPartner, unique } from '../users.ts';
import { ourDistributor } from './distributors.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, type Rules } from './table.ts';

const brand = { brand: 'default' };
const ours = ({ partnerId }) => ({ ...brand, partnerID: partnerId });

/** Runs a use case as the brand's staff would. */
const asStaff = ({ installation, user, partnerId }, work) => {
  const actor = { userId: user.id, partnerId: null, reach: 'ALL', brandIds: [installation.brand.id] };
  return installation.transaction((tx) => work(tx, actor, { brandId: installation.brand.id, partnerId }, new Date()));
};

async function withCoins(world, reward) {
  const { installation, partnerId } = world;
  await installation.db.updateTable('partnerBrands').set({ tier: 'RCSP' }).where('partnerId', '=', partnerId).execute();
  await setRules(installation, (await presets(installation)).emea.id, {
    reward,
    coinValue: euros(1),
    termsRequired: false,
  });
  await giveCoins(installation, partnerId, 1);
  return { query: ours(world), body: { coins: 1 } };
}

async function aVoucher(world) {
  await withCoins(world, 'VOUCHER');
  return asStaff(world, (tx, actor, holder, now) => redeemCoins(tx, actor, holder, 1, now));
}

let installerId: number;

/** The shared partner is the distributor, so the voucher is another's. */
async function aCode(world) {
  installerId ??= await addPartner(world.installation, IN_EMEA);
  const { code } = await aVoucher({ ...world, partnerId: installerId });
  return { code, distributorID: await ourDistributor(world) };
}

async function aUsedVoucher(world) {
  const form = { ...(await aCode(world)), orderReference: unique('Order') };
  return asStaff(world, (tx, actor, _holder, now) => useVoucher(tx, actor, form, now));
}

const funded = (world, reason = 'Grant') =>
  asStaff(world, (tx, actor, holder, now) => addTransaction(tx, actor, holder, { amount: euros(10), reason }, now));
const requestForm = (title = 'Fair') => ({ title, activity: 'EVENT', amount: euros(1) });

async function aRequest(world, title) {
  await funded(world);
  return {
    id: await asStaff(world, (tx, actor, holder, now) => requestFunds(tx, actor, holder, requestForm(title), now)),
  };
}

const outOfReach = { otherPartner: 404, otherBrand: 404 };
const read = { may: [ADMIN_STAFF, ACCOUNT_MANAGERS, COMPANY_ADMINS, ['RETAIL_ACCOUNTING']], ...outOfReach };
const redeem = { may: [ADMIN_STAFF, COMPANY_ADMINS], ...outOfReach };
const ask = { may: [ADMIN_STAFF, COMPANY_ADMINS, ['RETAIL_ACCOUNTING']], ...outOfReach };
const accept = { may: [ADMIN_STAFF, ['SOLARDIST']], otherBrand: 404 };
const manage = { may: [ADMIN_STAFF], otherBrand: 404 };

const listing = (prepare) => ({
  ...read,
  otherPartner: 'hidden',
  async call(world) {
    await prepare(world);
    return { query: ours(world), marker: `"partner":{"id":${world.partnerId},` };
  },
});
const onVoucher = (rule) => ({ ...rule, call: async (world) => ({ params: await aVoucher(world) }) });
const onRequest = (rule, rest = {}) => ({
  ...rule,
  call: async (world) => ({ params: await aRequest(world), ...rest }),
});
const onFile = (rule, body) => ({
  ...rule,
  async call(world) {
    const { id } = await aRequest(world);
    const fileID = await attachPdf(world.installation, `budget-request:${id}`);
    return { params: { id, fileID }, body };
  },
});

export const rules: Rules = {
  redeemCoins: { ...redeem, call: (world) => withCoins(world, 'VOUCHER') },
  listVouchers: listing(aVoucher),
  getVoucher: onVoucher(read),
  downloadVoucher: onVoucher(redeem),
  cancelVoucher: onVoucher(redeem),
  checkVoucher: { ...accept, call: async (world) => ({ body: { code: (await aCode(world)).code } }) },
  useVoucher: { ...accept, call: async (world) => ({ body: await aCode(world) }) },
  listAcceptedVouchers: {
    ...accept,
    call: async (world) => ({ query: brand, marker: (await aUsedVoucher(world)).orderReference }),
  },
  listVoucherDebts: {
    ...accept,
    call: async (world) => ({ query: brand, marker: (await aUsedVoucher(world)).distributor.name }),
  },
  payVouchers: { ...manage, call: async (world) => ({ body: { voucherIDs: [(await aUsedVoucher(world)).id] } }) },

  convertCoins: { ...redeem, call: (world) => withCoins(world, 'BUDGET') },
  listBudgets: listing(funded),
  listBudgetEntries: listing(funded),
  addBudgetTransaction: {
    ...manage,
    call: ({ partnerId }) => ({ query: brand, body: { partnerID: partnerId, amount: euros(1), reason: 'Grant' } }),
  },
  grantBudgets: {
    ...manage,
    call: () => ({ query: brand, body: { name: 'Spring', amount: euros(1), tiers: ['PP'] } }),
  },
  importBudgets: {
    ...manage,
    call: () => ({ query: { ...brand, name: 'Spring', currency: 'EUR' }, body: Buffer.from('Partner,Amount\nA,1') }),
  },
  getMoneyLiability: { ...manage, call: () => ({ query: brand }) },

  listBudgetRequests: listing(aRequest),
  getBudgetRequest: onRequest(read),
  requestFunds: {
    ...ask,
    async call(world) {
      await funded(world);
      return { query: ours(world), body: requestForm() };
    },
  },
  approveBudgetRequest: onRequest(manage, { body: {} }),
  settleBudgetRequest: {
    ...manage,
    async call(world) {
      const params = await aRequest(world);
      await asStaff(world, (tx, actor, _holder, now) => approveRequest(tx, actor, params.id, {}, now));
      return { params, body: {} };
    },
  },
  rejectBudgetRequest: onRequest(manage, { body: { note: 'No' } }),
  withdrawBudgetRequest: onRequest(ask),
  uploadBudgetRequestFile: onRequest(ask, { query: { name: 'a.pdf' }, body: PROOF }),
  downloadBudgetRequestFile: onFile(read),
  changeBudgetRequestFile: onFile(ask, { type: 'PHOTO' }),
  deleteBudgetRequestFile: onFile(ask),
};
