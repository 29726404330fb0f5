import { createProduct } from '../../features/catalog/write-catalog.ts';
import { saveDeliveredPanels } from '../../features/deliveries/write-deliveries.ts';
import { unique } from '../users.ts';
import { ourDistributor } from './distributors.ts';
import { ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES, type Rules } from './table.ts';

/** A delivery of the shared partner, with a panel and a model of the same name. */
async function delivery(world) {
  const { installation } = world;
  const [brandId, name, distributorId] = [installation.brand.id, unique('N'), await ourDistributor(world)];
  return installation.transaction(async (tx) => {
    const productId = await createProduct(tx, brandId, { name });
    await saveDeliveredPanels(
      tx,
      brandId,
      [{ serial: name, deliveryNumber: name, productId, distributorId }],
      new Date(),
    );
    const pallets = tx.selectFrom('pallets').select('deliveryId as id').where('deliveryNumber', '=', name);
    return { name, ...(await pallets.executeTakeFirstOrThrow()) };
  });
}

const query = { brand: 'default' };
const withDelivery = (call) => async (world) => call(await delivery(world));
const manage = { may: [ADMIN_STAFF, ['SOLARDIST']], otherBrand: 404 };
const byId = { ...manage, call: withDelivery(({ id }) => ({ params: { id } })) };

/** Whoever works with a brand may look up a whole number. */
const lookUp = {
  may: [...manage.may, COMPANY_ADMINS, EMPLOYEES, ['LOGISTICS', 'RETAIL_LOGISTICS']],
  otherPartner: 'allowed',
  otherBrand: 'hidden',
};

export const rules: Rules = {
  listDeliveries: {
    ...manage,
    otherBrand: 'hidden',
    call: withDelivery(({ name }) => ({ query: { q: name }, marker: name })),
  },
  getDelivery: byId,
  deleteDelivery: byId,
  removeDeliveredPanels: {
    ...manage,
    call: withDelivery(({ id, name }) => ({ params: { id }, body: { serialNumbers: [name] } })),
  },
  saveDeliveries: {
    ...manage,
    call: withDelivery(({ name }) => ({
      query,
      body: { deliveries: [{ pallets: [{ panels: [{ serialNumber: name }] }] }] },
    })),
  },
  importDeliveries: { ...manage, call: withDelivery(({ name }) => ({ query, body: Buffer.from(`serial\n${name}`) })) },
  getDeliveryTemplate: { ...manage, otherBrand: 'allowed' },
  searchDeliveries: { ...lookUp, call: withDelivery(({ name }) => ({ body: { serialNumber: name }, marker: name })) },
  listFlashData: { ...lookUp, call: withDelivery(({ name }) => ({ query: { serialNumber: name }, marker: name })) },
  listDuplicatedSerials: { may: [ADMIN_STAFF], otherBrand: 404, call: () => ({ query }) },
};
