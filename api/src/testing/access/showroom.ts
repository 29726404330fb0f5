import { createCampaign } from '../../features/campaigns/campaigns.ts';
import { createGoodsClass, createProduct } from '../../features/catalog/write-catalog.ts';
import { registerDemoDevices } from '../../features/demo-devices/demo-devices.ts';
import { unique } from '../users.ts';
import {
  ACCOUNT_MANAGERS,
  ADMIN_STAFF,
  BUYERS,
  COMPANY_ADMINS,
  EMPLOYEES,
  MARKETING,
  type Rules,
  STAFF,
} from './table.ts';

/** A class, its product, a campaign for it and a device in the store, all of one name. */
function goods({ installation, storeId }) {
  const [brandId, name] = [installation.brand.id, unique('Goods')];
  return installation.transaction(async (tx) => {
    const classId = await createGoodsClass(tx, brandId, { names: { en: name } });
    const productId = await createProduct(tx, brandId, { name, family: name, classId });
    const campaignId = await createCampaign(tx, { brandId, name, startsOn: '2020-01-01', productIds: [productId] });
    const [deviceId] = await registerDemoDevices(tx, [{ storeId, productId, quantity: 1 }]);
    return { name, classId, productId, campaignId, deviceId, storeId };
  });
}

const withGoods = (call) => async (world) => call(await goods(world));
const unused =
  (create) =>
  async ({ installation }) => ({
    params: { id: await installation.transaction((tx) => create(tx, installation.brand.id)) },
  });
const inOurBrand = (body) => () => ({ query: { brand: 'default' }, body: body(unique('New')) });
const search = withGoods(({ name }) => ({ query: { q: name }, marker: name }));

/** A brand's goods are open to all its partners. */
const browse = { may: [STAFF, COMPANY_ADMINS, EMPLOYEES, BUYERS], otherPartner: 'allowed', otherBrand: 'hidden' };
/** A distributor names models when it registers for an installer. */
const seeCatalog = { ...browse, may: [...browse.may, ['SOLARDIST']] };
const editCatalog = { may: [ADMIN_STAFF], otherBrand: 404 };
const editCampaigns = { may: [ADMIN_STAFF, MARKETING], otherBrand: 404 };
const editDevices = { may: [ADMIN_STAFF, MARKETING, COMPANY_ADMINS, BUYERS], otherPartner: 404, otherBrand: 404 };
const seeDevices = { may: [...editDevices.may, ACCOUNT_MANAGERS], otherPartner: 'hidden', otherBrand: 'hidden' };

const aDevice = {
  ...editDevices,
  call: withGoods(({ campaignId, deviceId }) => ({ params: { id: campaignId }, body: { ids: [deviceId] } })),
};
const onBothPrefixes = {
  listDemoDevices: { ...seeDevices, call: search },
  registerDemoDevices: {
    ...editDevices,
    call: withGoods(({ storeId, productId }) => ({
      body: { orgunitID: storeId, products: [{ productID: productId }] },
    })),
  },
  removeDemoDevices: aDevice,
  setDemoDevicesReady: aDevice,
  setDemoDevicesNotReady: aDevice,
};

export const rules: Rules = {
  listProducts: { ...seeCatalog, call: search },
  listProductFamilies: { ...seeCatalog, call: search },
  listCatalogClasses: { ...seeCatalog, call: search },
  getProduct: { ...seeCatalog, otherBrand: 404, call: withGoods(({ productId }) => ({ params: { id: productId } })) },
  createProduct: { ...editCatalog, call: inOurBrand((name) => ({ name })) },
  importProducts: { ...editCatalog, call: inOurBrand((name) => Buffer.from(`name\n${name}`)) },
  changeProduct: {
    ...editCatalog,
    call: withGoods(({ productId }) => ({ params: { id: productId }, body: { watts: 400 } })),
  },
  deleteProduct: { ...editCatalog, call: unused((tx, brandId) => createProduct(tx, brandId, { name: 'Unused' })) },
  createClassOfGoods: { ...editCatalog, call: inOurBrand((en) => ({ names: { en } })) },
  changeClassOfGoods: {
    ...editCatalog,
    call: withGoods(({ classId }) => ({ params: { id: classId }, body: { image: null } })),
  },
  deleteClassOfGoods: {
    ...editCatalog,
    call: unused((tx, brandId) => createGoodsClass(tx, brandId, { names: { en: 'Unused' } })),
  },

  listCampaigns: { ...browse, call: search },
  getCampaign: { ...browse, otherBrand: 404, call: withGoods(({ campaignId }) => ({ params: { id: campaignId } })) },
  createCampaign: { ...editCampaigns, call: inOurBrand((name) => ({ name, startsOn: '2026-01-01' })) },
  changeCampaign: {
    ...editCampaigns,
    call: withGoods(({ campaignId }) => ({ params: { id: campaignId }, body: { name: 'Renamed' } })),
  },
  deleteCampaign: { ...editCampaigns, call: withGoods(({ campaignId }) => ({ params: { id: campaignId } })) },

  ...onBothPrefixes,
  ...Object.fromEntries(Object.entries(onBothPrefixes).map(([id, rule]) => [`${id}AsAdmin`, rule])),
  getDemoDeviceOverview: {
    ...seeDevices,
    otherBrand: 404,
    call: withGoods(({ campaignId }) => ({ params: { id: campaignId }, marker: '"registered":1' })),
  },
};
