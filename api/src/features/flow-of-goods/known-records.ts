import type { Db } from '../../platform/database/db.ts';
import { recordFinder } from '../../platform/spreadsheets/record-finder.ts';
import { fold } from '../../platform/text.ts';

export const PARTNER_FIELDS = ['partnerID', 'erpnumber', 'partnerName'] as const;
export const PRODUCT_FIELDS = ['productID', 'articleNumber', 'ean', 'productName'] as const;
export type NamingField = (typeof PARTNER_FIELDS | typeof PRODUCT_FIELDS)[number];

export interface Named {
  id: number;
  name: string;
}
type Finder = (cell: string) => Named[];

function finder<Row extends Named>(...parameters: Parameters<typeof recordFinder<Row>>): Finder {
  const find = recordFinder(...parameters);
  return (cell) => find(cell).map(({ id, name }) => ({ id, name }));
}

/** For each field that can name a partner or product: the brand's records that a cell fits. */
export async function loadFinders(db: Db, brandId: number): Promise<Record<NamingField, Finder>> {
  const products = await db
    .selectFrom('products')
    .select(['id', 'name', 'articleNumber', 'ean'])
    .where('brandId', '=', brandId)
    .execute();
  const ofBrand = db
    .selectFrom('partners')
    .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'partners.id')
    .select(['partners.id', 'partners.name'])
    .where('partnerBrands.brandId', '=', brandId)
    .where('partners.approval', '=', 'APPROVED');
  const partners = await ofBrand.select('partnerNumber').execute();
  const byStore = await ofBrand
    .innerJoin('stores', 'stores.partnerId', 'partners.id')
    .innerJoin('storeBrands', 'storeBrands.storeId', 'stores.id')
    .select('erpNumber')
    .where('storeBrands.brandId', '=', brandId)
    .execute();
  const [byOwnNumber, byStoreNumber] = [finder(partners, 'partnerNumber'), finder(byStore, 'erpNumber')];
  return {
    partnerID: finder(partners, 'id'),
    erpnumber: (cell) => (byOwnNumber(cell).length > 0 ? byOwnNumber(cell) : byStoreNumber(cell)),
    partnerName: finder(partners, 'name', fold),
    productID: finder(products, 'id'),
    articleNumber: finder(products, 'articleNumber'),
    ean: finder(products, 'ean'),
    productName: finder(products, 'name', fold),
  };
}
