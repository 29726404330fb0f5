import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { Orgunit } from './schemas.ts';

/** The brand's stores and partners with these ids, in no order. */
export async function loadOrgunits(db: Db, brandId: number, ids: number[]): Promise<Orgunit[]> {
  const shared = sql`name, street, nr, zipcode, city, country, lat, lng, email, phone, homepage`;
  const { rows } = await sql<Omit<Orgunit, 'orgunitID'> & { id: number }>`
    with unit as (
      select id, 'STORE' as kind, partner_id, description, ${shared} from stores where id = any(${ids}::int[])
      union all
      select id, 'PARTNER', id, null, ${shared} from partners where id = any(${ids}::int[])
    )
    select unit.id, kind, unit.name as displayname, unit.email, unit.phone, unit.homepage, description,
      case kind when 'STORE' then store_brands.erp_number else relation.partner_number end as erpnumber,
      jsonb_build_object('street', unit.street, 'nr', unit.nr, 'zipcode', unit.zipcode, 'city', unit.city,
        'country', unit.country, 'lat', unit.lat, 'lng', unit.lng) as address,
      (select count(*) from stores join leads on leads.store_id = stores.id
        where stores.partner_id = partners.id and unit.id in (stores.id, partners.id) and leads.brand_id = ${brandId}
      ) as lead_count,
      jsonb_build_object('id', partners.id, 'displayname', partners.name, 'company', legal_name, 'legalForm', legal_form,
        'managementBody', management_body, 'salestaxid', salestaxid, 'taxnumber', taxnumber, 'crnumber', crnumber,
        'crcity', crcity, 'tier', tier, 'active', active,
        'storeCount', (select count(*) from stores where partner_id = partners.id),
        'userCount', (select count(*) from users where partner_id = partners.id and removed_at is null)) as partner
    from unit join partners on partners.id = unit.partner_id
      join partner_brands as relation on relation.partner_id = partners.id and relation.brand_id = ${brandId}
      left join store_brands on store_brands.store_id = unit.id and store_brands.brand_id = ${brandId}`.execute(db);
  return rows.map(({ id, ...unit }) => ({ orgunitID: id, ...unit }));
}
