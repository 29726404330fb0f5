import { type Actor, acting } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { type ListSource, queryList, type Sorts } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { describeStores } from './describe-stores.ts';
import type { StoresQuery } from './list-schemas.ts';
import { kmFrom, matchStores } from './matching-stores.ts';
import type { Store } from './schemas.ts';

const SORTS: Sorts = {
  NAME: 'stores.searchText',
  COMPANY: 'stores.company',
  STREET: 'stores.street',
  ZIPCODE: 'stores.zipcode',
  CITY: 'stores.city',
  ERP_NUMBER: 'stores.erpNumber',
  ERP_USAGE: 'tier.position',
  CONTRACT_END: 'stores.contractEnd',
  CREATED: 'stores.createdAt',
  LAST_LOGIN: 'logins.latest',
  NEXT_AUDIT: 'audited.nextAuditOn',
};

/** Sorts ids only, and reads the rest for one page. Even an unused join would keep a search from reading just the index. */
export async function findStores(db: Db, actor: Actor, query: StoresQuery, now: Date): Promise<ListSource<Store>> {
  const brand = await actorBrand(db, actor, query.brand);
  if (query.sortOrder.startsWith('NEXT_AUDIT')) acting(actor, 'audits.read');
  const point = query.near;
  const logins = db
    .selectFrom('users')
    .select((row) => ['partnerId', row.fn.max('lastLoginAt').as('latest')])
    .groupBy('partnerId');
  const { matches } = await matchStores(db, actor, brand.id, query, now);
  const sortsBy = (key: string): boolean => query.sortOrder.startsWith(key);
  const ids = matches
    .select('stores.id')
    .$if(sortsBy('ERP_USAGE'), (all) =>
      all.leftJoin('terms as tier', (join) => join.onRef('tier.code', '=', 'stores.tier').on('tier.kind', '=', 'TIER')),
    )
    .$if(sortsBy('LAST_LOGIN'), (all) => all.leftJoin(logins.as('logins'), 'logins.partnerId', 'stores.partnerId'))
    .$if(sortsBy('NEXT_AUDIT'), (all) =>
      all.leftJoin('storeAuditDates as audited', (join) =>
        join.onRef('audited.storeId', '=', 'stores.id').on('audited.brandId', '=', brand.id),
      ),
    );

  const sorts = { ...SORTS, ...(point && { DISTANCE: kmFrom(point) }) };
  return queryList(ids, { sorts, sortOrder: query.sortOrder, id: 'stores.id' }, (rows) =>
    describeStores(
      db,
      actor,
      rows.map(({ id }) => id),
      { brand, point, now },
    ),
  );
}
