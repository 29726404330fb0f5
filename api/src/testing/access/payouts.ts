import { acting, loadIdentity } from '../../core/actor.ts';
import { createBatch } from '../../features/payouts/create-batch.ts';
import { addBankAccount } from '../bank-accounts.ts';
import { addDueSale, PAYER } from '../payouts.ts';
import { addUser, unique } from '../users.ts';
import { ACCOUNTANTS } from './bank-accounts.ts';
import { ADMIN_STAFF, type Rules } from './table.ts';

const may = [ADMIN_STAFF];

async function addBatch(world, fields) {
  const { installation } = world;
  const form = { currency: 'EUR', payer: PAYER, saleIDs: [(await addDueSale(installation, world, fields)).id] };
  const { id } = await addUser(installation, 'SYSADMIN');
  const staff = acting(await loadIdentity(installation.db, id), 'payouts.manage');
  return installation.transaction((tx) => createBatch(tx, staff, installation.brand, form, new Date()));
}

const onBatch = (body) => ({
  may,
  otherBrand: 404,
  call: async (world) => ({ params: { id: await addBatch(world) }, body }),
});

const showingPayer = {
  may,
  otherBrand: 'hidden',
  async call(world) {
    await addBatch(world);
    return { marker: PAYER.owner };
  },
};

export const rules: Rules = {
  listPayouts: {
    may: ACCOUNTANTS,
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    async call(world) {
      const marker = unique('Owner');
      await addBankAccount(world.installation, world.partnerId, { owner: marker });
      await addBatch(world, { campaign: { beneficiary: 'TRADER' } });
      return { marker };
    },
  },
  listDueSales: {
    may,
    otherBrand: 'hidden',
    async call(world) {
      const marker = unique('Campaign');
      await addDueSale(world.installation, world, { campaign: { name: marker } });
      return { query: { q: marker }, marker };
    },
  },
  getDueSummary: showingPayer,
  listPayoutBatches: showingPayer,
  retryPayouts: {
    may,
    otherBrand: 404,
    async call(world) {
      const through = ['READY_TO_PROCESS', 'TRANSACTION_PROCESSING', 'TRANSACTION_ERROR'];
      return { body: { saleIDs: [(await addDueSale(world.installation, world, { through })).id] } };
    },
  },
  createPayoutBatch: {
    may,
    otherBrand: 404,
    async call(world) {
      const saleIDs = [(await addDueSale(world.installation, world)).id];
      return { query: { brand: world.installation.brand.slug }, body: { currency: 'EUR', payer: PAYER, saleIDs } };
    },
  },
  getPayoutBatch: onBatch(),
  downloadPayoutFile: onBatch(),
  settlePayouts: onBatch({ status: 'PAID' }),
  cancelPayoutBatch: onBatch(),
};
