import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';

export const PARTNER_FIELDS = ['partnerID', 'erpnumber', 'partnerName'] as const;
export const PRODUCT_FIELDS = ['productID', 'articleNumber', 'ean', 'productName'] as const;
export type NamingField = (typeof PARTNER_FIELDS | typeof PRODUCT_FIELDS)[number];

export interface Named {
  id: number;
  name: string;
}
type Finder = (cell: string) => Named[];

/** A spreadsheet program drops the zeros before a number, and may group its digits or add decimals. */
const numberKey = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\d{1,3}([., ])\d{3}(\1\d{3})*$/, (grouped) => grouped.replace(/\D/g, ''))
    .replace(/^0*(\d+)([.,]0{1,2})?$/, '$1');

function finder<Row extends Named>(records: Row[], field: keyof Row, keyOf = numberKey): Finder {
  const byKey = groupBy(
    records.filter((record) => record[field]),
    (record) => keyOf(`${record[field]}`),
  );
  return (cell) => {
    const found = byKey.get(keyOf(cell)) ?? [];
    const exact = found.filter((record) => record[field] === cell);
    return (exact.length > 0 ? exact : found).map(({ id, name }) => ({ id, name }));
  };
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
