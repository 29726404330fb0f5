import { createGoodsClass, createProduct } from '../../features/catalog/write-catalog.ts';
import { unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, BUYERS, COMPANY_ADMINS, EMPLOYEES, type Rules, STAFF } from './table.ts';

const GOODS_READERS = [STAFF, COMPANY_ADMINS, EMPLOYEES, BUYERS];
const ofBrand = { brand: 'default' };

/** A delivery of a new product, whose name is the marker. */
function addDelivery({ installation, partnerId }) {
  const [marker, brandId] = [unique('Kettle'), installation.brand.id];
  return installation.transaction(async (tx) => {
    const productId = await createProduct(tx, brandId, { name: marker });
    const row = { brandId, partnerId, productId, deliveredOn: '2026-05-04', quantity: 1 };
    const { id } = await tx.insertInto('goodsDeliveries').values(row).returning('id').executeTakeFirst();
    return { id, productId, marker };
  });
}

const report = (shown) => ({
  may: [ADMIN_STAFF, ACCOUNT_MANAGERS, COMPANY_ADMINS],
  otherPartner: 'hidden',
  otherBrand: 'hidden',
  async call(world) {
    const { marker } = await addDelivery(world);
    return { query: { q: marker }, marker: shown ?? marker };
  },
});

const recording = (bodyOf) => ({
  may: [ADMIN_STAFF],
  otherBrand: 404,
  async call(world) {
    const { productId } = await addDelivery(world);
    const line = { partnerID: world.partnerId, productID: productId, quantity: 2, deliveredOn: '2026-05-05' };
    return { query: ofBrand, body: bodyOf(line) };
  },
});

export const rules: Rules = {
  getFlowOfGoods: report(),
  manuFlowOfGoods: report('delivered'),
  manuFlowOfProducts: report(),
  listGoodsDeliveries: report(),
  saveGoodsDeliveries: recording((line) => ({ deliveries: [line] })),
  importGoodsDeliveries: recording((line) => Buffer.from(`${Object.keys(line)}\n${Object.values(line)}`)),
  deleteGoodsDelivery: {
    may: [ADMIN_STAFF],
    otherBrand: 404,
    call: async (world) => ({ params: await addDelivery(world) }),
  },
  manuSearchProducts: {
    may: [...GOODS_READERS, ['SOLARDIST']],
    otherPartner: 'allowed',
    otherBrand: 'hidden',
    async call(world) {
      const { marker } = await addDelivery(world);
      return { body: { q: marker }, marker };
    },
  },
  manuProductCampaigns: {
    may: GOODS_READERS,
    otherPartner: 'allowed',
    otherBrand: 404,
    call: async (world) => ({ body: { productIDs: [(await addDelivery(world)).productId] } }),
  },
  manuClassHierarchy: {
    may: [...GOODS_READERS, ['SOLARDIST']],
    otherPartner: 'allowed',
    otherBrand: 'hidden',
    async call({ installation }) {
      const marker = unique('Kitchen');
      await installation.transaction((tx) => createGoodsClass(tx, installation.brand.id, { names: { en: marker } }));
      return { marker };
    },
  },
};
