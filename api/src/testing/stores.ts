import { refreshListings } from '../features/listings/refresh-listings.ts';
import { createPartners } from '../features/partners/write-partners.ts';
import { createStores } from '../features/stores/write-stores.ts';

export const BERLIN = { lat: 52.52, lng: 13.405 };

/** Creates listed stores in Berlin, each with a partner of its own, and returns their ids. */
export function addStores(installation, stores, brandId = installation.brand.id) {
  const now = installation.platform.clock();
  return installation.transaction(async (tx) => {
    const base = { name: 'Test store', country: 'DE', approval: 'APPROVED' };
    const partners = await createPartners(
      tx,
      brandId,
      stores.map(({ relation = {} }) => ({ ...base, relation })),
      now,
    );
    const rows = stores.map(({ relation: _, ...store }, index) => ({
      ...base,
      ...BERLIN,
      partnerId: partners[index].id,
      precision: 'exact',
      timeZone: 'Europe/Berlin',
      source: 'IMPORT',
      ...store,
    }));
    const ids = await createStores(tx, brandId, rows, now);
    await refreshListings(tx, ids, now);
    return ids;
  });
}

/** The names that a search around Berlin finds, in order. */
export async function namesFound(installation, query = {}) {
  const { body } = await installation.get('/v1/consumer/trader', { ...BERLIN, ...query });
  return body.list.map((store) => store.displayname);
}
