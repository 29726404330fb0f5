import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Point } from '../../platform/sphere.ts';
import type { Precision } from '../geocoding/schemas.ts';
import { OWN_VALUES, pick, RELATION_VALUES, type Values } from './values.ts';

/** A store of the brand as it is now, beside what its row said at the last import. */
export interface KnownStore {
  id: number;
  erpNumber: string | null;
  partnerId: number;
  partnerName: string;
  /** Whether its partner has other stores, of any brand. */
  sharesPartner: boolean;
  /** Whether another brand has it too. */
  isShared: boolean;
  /** Where its pin is, however rough. */
  point: Point | null;
  precision: Precision | null;
  isDropped: boolean;
  /** Whether it is the store list's to hide. */
  isImported: boolean;
  awaitsGeocoder: boolean;
  current: Values;
  lastImported: Partial<Values>;
}

/** For larger pages, the planner reads whole tables instead of their indexes. */
const PAGE = 200;

const idsSold = (column: string) =>
  sql<number[]>`array(select ${sql.ref(column)} from assortments where store_id = stores.id
    and brand_id = store_brands.brand_id and ${sql.ref(column)} is not null order by 1)`;

async function loadPage(db: Db, brandId: number, storeIds: number[]): Promise<KnownStore[]> {
  const rows = await db
    .selectFrom('stores')
    .innerJoin('storeBrands', 'storeBrands.storeId', 'stores.id')
    .innerJoin('partners', 'partners.id', 'stores.partnerId')
    .leftJoin('partnerBrands as relation', (join) =>
      join.onRef('relation.partnerId', '=', 'stores.partnerId').on('relation.brandId', '=', brandId),
    )
    .leftJoin('importedRows', (join) =>
      join.onRef('importedRows.storeId', '=', 'stores.id').on('importedRows.brandId', '=', brandId),
    )
    .where('stores.id', '=', sql<number>`any(${storeIds}::int[])`)
    .where('storeBrands.brandId', '=', brandId)
    // A store that waits for approval, or was refused, is not the brand's yet.
    .where((row) => row.or([row('stores.approval', '=', 'APPROVED'), row('erpNumber', 'is not', null)]))
    .selectAll('stores')
    .select([
      'erpNumber',
      'droppedAt',
      'partners.name as partnerName',
      'tier',
      'contractEnd',
      'cells',
      'awaitsGeocoder',
    ])
    .select([
      idsSold('productId').as('productIds'),
      idsSold('classId').as('classIds'),
      sql<boolean>`exists(select from stores as other
        where other.partner_id = stores.partner_id and other.id <> stores.id)`.as('sharesPartner'),
      sql<boolean>`exists(select from partner_brands
        where partner_id = stores.partner_id and brand_id <> ${brandId})`.as('isShared'),
    ])
    .orderBy('stores.id')
    .execute();

  return rows.map(({ lat, lng, cells, productIds, classIds, ...row }) => ({
    ...pick(row, ['id', 'erpNumber', 'partnerId', 'partnerName', 'sharesPartner', 'isShared', 'precision']),
    point: lat === null || lng === null ? null : { lat, lng },
    isDropped: row.droppedAt !== null,
    isImported: row.source === 'IMPORT' || (cells !== null && row.erpNumber !== null),
    awaitsGeocoder: row.awaitsGeocoder ?? false,
    current: {
      ...pick(row, [...OWN_VALUES, ...RELATION_VALUES]),
      categories: row.categories.toSorted(),
      services: row.services.toSorted(),
      pin: row.precision === 'exact' && lat !== null && lng !== null ? { lat, lng } : null,
      products: { productIds, classIds },
      partner: row.sharesPartner || cells?.partner || row.partnerName !== row.name ? row.partnerName : null,
    },
    lastImported: cells ?? {},
  }));
}

export async function loadKnownStores(db: Db, brandId: number): Promise<KnownStore[]> {
  const ids = await db
    .selectFrom('storeBrands')
    .select('storeId')
    .where('brandId', '=', brandId)
    .orderBy('storeId')
    .execute();
  const stores: KnownStore[] = [];
  for (const page of batches(ids, PAGE))
    stores.push(
      ...(await loadPage(
        db,
        brandId,
        page.map(({ storeId }) => storeId),
      )),
    );
  return stores;
}
