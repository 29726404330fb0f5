import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { COMPANY_COLUMNS, fromColumns, RELATION_COLUMNS, type Values } from './values.ts';

export interface KnownPartner {
  /** Null for one that an earlier row of the file creates. */
  id: number | null;
  /** A company that waits for approval, or was refused, has only claimed its name and VAT number. */
  isApproved: boolean;
  current: Values;
  certifiedSince?: string | null;
  lastImported: Values;
  /** `partner` is what the store list called the store's partner. */
  stores: { erpnumber: string | null; zipcode: string | null; city: string | null; partner: string | null }[];
  /** The row of the file that has named it. */
  row?: number;
}

async function loadPage(db: Db, brandId: number, ids: number[]): Promise<KnownPartner[]> {
  const stores = sql<KnownPartner['stores']>`(
    select coalesce(json_agg(json_build_object(
      'erpnumber', erp_number, 'zipcode', zipcode, 'city', city, 'partner', cells->>'partner')), '[]')
    from stores
    left join store_brands on store_brands.store_id = stores.id and store_brands.brand_id = ${brandId}
    left join imported_rows on imported_rows.store_id = stores.id and imported_rows.brand_id = ${brandId}
    where stores.partner_id = partners.id)`;
  const rows = await db
    .selectFrom('partners')
    .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'partners.id')
    .leftJoin('importedPartnerRows as imported', (join) =>
      join.onRef('imported.partnerId', '=', 'partners.id').on('imported.brandId', '=', brandId),
    )
    .select([
      ...Object.values(COMPANY_COLUMNS),
      ...Object.values(RELATION_COLUMNS),
      'id',
      'approval',
      'certifiedSince',
      'cells',
      stores.as('stores'),
    ])
    .where('partnerBrands.brandId', '=', brandId)
    .where('id', '=', anyOf(ids))
    .execute();
  return rows.map((row) => ({
    id: row.id,
    isApproved: row.approval === 'APPROVED',
    current: fromColumns(row),
    certifiedSince: row.certifiedSince,
    lastImported: row.cells ?? {},
    stores: row.stores,
  }));
}

export async function loadKnownPartners(db: Db, brandId: number): Promise<KnownPartner[]> {
  const relations = await db.selectFrom('partnerBrands').select('partnerId').where('brandId', '=', brandId).execute();
  const ids = relations.map(({ partnerId }) => partnerId);
  const partners: KnownPartner[] = [];
  for (const page of batches(ids, 1000)) partners.push(...(await loadPage(db, brandId, page)));
  return partners;
}
