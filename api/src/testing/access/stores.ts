import { addStores } from '../stores.ts';
import { unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, BUYERS, COMPANY_ADMINS, EMPLOYEES, MARKETING, type Rules } from './table.ts';

const MANAGERS = [ADMIN_STAFF, MARKETING];
const WRITERS = [...MANAGERS, COMPANY_ADMINS];
const READERS = [...WRITERS, ACCOUNT_MANAGERS, EMPLOYEES, BUYERS];
const outOfReach = { otherPartner: 404, otherBrand: 404 };
const unseen = { may: READERS, otherPartner: 'hidden', otherBrand: 'hidden' };

const ours = (body) => (world) => ({ params: { id: world.storeId }, body });
const newStore = async ({ installation, partnerId }) => (await addStores(installation, [{ partnerId }]))[0];
const inBulk = { may: MANAGERS, otherBrand: 404, call: async (world) => ({ body: { ids: [await newStore(world)] } }) };
const ofPartner = (marker) => (world) => ({ query: { partnerID: world.partnerId }, marker });

export const rules: Rules = {
  listStores: { ...unseen, call: ofPartner('displayname') },
  listStorePins: { ...unseen, call: ofPartner('storeID') },
  countStores: { ...unseen, call: ofPartner('withoutPin') },
  getStoreRecord: { may: READERS, ...outOfReach, call: ours() },
  listStoreListings: { may: READERS, ...outOfReach, call: ours() },
  addStore: {
    may: WRITERS,
    ...outOfReach,
    call: ({ partnerId }) => ({
      body: { displayname: 'New', address: { country: 'DE', city: 'Berlin' }, partnerID: partnerId },
    }),
  },
  changeStore: { may: WRITERS, ...outOfReach, call: (world) => ours({ description: unique('text') })(world) },
  deleteStore: { may: WRITERS, ...outOfReach, call: async (world) => ({ params: { id: await newStore(world) } }) },
  hideStores: inBulk,
  restoreStores: inBulk,
  deleteStores: inBulk,
  mergeStores: {
    ...inBulk,
    call: async (world) => ({ body: { keepID: await newStore(world), ids: [await newStore(world)] } }),
  },
  placeStoresAgain: { may: MANAGERS, otherBrand: 404, call: () => ({ query: { brand: 'default' }, body: {} }) },
  listStorePlacements: { may: MANAGERS, otherBrand: 404, call: () => ({ query: { brand: 'default' } }) },

  // Postcodes belong to no brand. The two that load them are given what they refuse before any download.
  listPostcodeTables: { may: MANAGERS, otherBrand: 'allowed' },
  uploadPostcodes: {
    may: MANAGERS,
    otherBrand: 'allowed',
    refusal: 'unusable_postcodes',
    call: () => ({ body: Buffer.from('no table') }),
  },
  downloadPostcodes: { may: MANAGERS, otherBrand: 'allowed', refusal: 'invalid_input', call: () => ({ body: {} }) },
};
