import { type RawBuilder, sql } from 'kysely';
import type { Identity } from '../../core/actor.ts';
import { brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';
import type { PersonalRecord, RecordsQuery } from './schemas.ts';

export type RecordRow = Omit<PersonalRecord, 'name' | 'createdAt'> & {
  firstname: string | null;
  lastname: string | null;
  company: string | null;
  /** Only a consumer's record has its words after `fold`. */
  searchText: string | null;
  createdAt: Date;
  inReach: boolean;
};

/** A customer is a brand's once they have registered with it. Staff of all brands also find those who never have. */
const consumerInReach = (actor: Identity): RawBuilder<boolean> => sql`(
  not exists (select from brands where not ${brandInReach(actor, 'brands.id')})
  or consumers.id in (
    select consumer_id from sales where ${brandInReach(actor, 'sales.brandId')}
    union all select consumer_id from projects where ${brandInReach(actor, 'projects.brandId')}
    union all select consumer_id from project_requests where ${brandInReach(actor, 'projectRequests.brandId')}
    union all select former_owners.consumer_id from former_owners join projects on projects.id = project_id
      where ${brandInReach(actor, 'projects.brandId')}) is true)`;

/** Every record that names a consumer or a visitor. An account stands for its own consumer record too. */
export const personalRecords = (db: Db, actor: Identity) =>
  db.selectFrom(
    sql<RecordRow>`(
      select 'ACCOUNT' as kind, id, firstname, lastname, null as company, email, null as city, null as holder,
        null as search_text, created_at, true as in_reach
      from users where roles = '{CUSTOMER}'
      union all
      select 'CONSUMER', consumers.id, person ->> 'firstname', person ->> 'lastname', consumers.company,
        lower(person ->> 'email'), person -> 'address' ->> 'city', partners.name,
        consumers.search_text, consumers.created_at, ${consumerInReach(actor)}
      from consumers left join partners on partners.id = partner_id
      where consumers.search_text <> '' and not exists (select from users where id = user_id and removed_at is null)
      union all
      select 'SITE_CONTACT', projects.id, nullif(site -> 'person' ->> 'firstname', 'N/A'),
        nullif(site -> 'person' ->> 'lastname', 'N/A'), null, lower(site -> 'person' ->> 'email'),
        site -> 'address' ->> 'city', partners.name, null, projects.created_at, ${brandInReach(actor, 'projects.brandId')}
      from projects join partners on partners.id = installer_id where site ->> 'person' is not null
      union all
      select 'LEAD', leads.id, firstname, lastname, null, lower(leads.email), null, stores.name,
        null, leads.created_at, ${brandInReach(actor, 'leads.brandId')}
      from leads join stores on stores.id = store_id where leads.email <> ''
      union all
      select 'SUBSCRIPTION', subscription.id, null, null, null, email, null, brands.name,
        null, requested_at, ${brandInReach(actor, 'subscription.brandId')}
      from newsletter_subscriptions as subscription join brands on brands.id = brand_id
    )`.as('record'),
  );

export const nameOf = ({ company, firstname, lastname }: RecordRow): string =>
  [company, [firstname, lastname].filter(Boolean).join(' ')].filter(Boolean).join(', ');

const SORTS = {
  NAME: sql`(lower(coalesce(lastname, company)), email, kind)`,
  EMAIL: sql`(email, kind)`,
  CREATED: 'createdAt',
};

/** Nobody browses all people, so it takes a search to see any. */
export function findRecords(db: Db, actor: Identity, { q = '', sortOrder }: RecordsQuery): ListSource<PersonalRecord> {
  const asTyped = containsWords(q, ['firstname', 'lastname', 'company', 'email']);
  const folded = fold(q).trim() ? containsWords(fold(q), ['searchText']) : sql`false`;
  const matches = personalRecords(db, actor)
    .selectAll()
    .where(q ? sql<boolean>`(${asTyped} or ${folded})` : sql<boolean>`false`)
    .where('inReach', '=', true);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'id' }, (rows) =>
    rows.map((row) => {
      const { kind, id, email, city, holder, createdAt } = row;
      return { kind, id, email, city, holder, name: nameOf(row), createdAt: createdAt.toISOString() };
    }),
  );
}
