import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { foldedContainsWords, type ListSource, queryList } from '../../http/lists.ts';
import { endOfDay, startOfDay } from '../../platform/clock.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { mayAnswer } from './answering-users.ts';
import type { Lead, LeadDetails, LeadFilter, LeadSummary, LeadsQuery } from './inbox-schemas.ts';
import { LEAD_STATUSES } from './tables.ts';

const RESPONSE_SECONDS = sql<number | null>`date_part('epoch', leads.responded_at - leads.created_at)::int`;

const SORTS = {
  CREATED: 'leads.createdAt',
  UPDATED: 'leads.updatedAt',
  NAME: sql`lower(leads.lastname || ' ' || leads.firstname)`,
  STATUS: sql`array_position(${LEAD_STATUSES}::text[], leads.status)`,
  STORE: 'stores.searchText',
  RESPONSE_TIME: RESPONSE_SECONDS,
  ID: 'leads.id',
};

/** The row of `users` in the query, unless there is none or it was blanked. */
const person = sql<Lead['assignee']>`case when users.email is not null or users.firstname <> ''
  then json_build_object('id', users.id, 'name', trim(users.firstname || ' ' || users.lastname)) end`;

/**
 * An assignee who was removed, lost the role or belongs to the store's former company is none.
 * The joins are outer ones, so that the database drops those that a count does not need.
 */
const leadsWithContext = (db: Db) =>
  db
    .selectFrom('leads')
    .leftJoin('stores', 'stores.id', 'leads.storeId')
    .leftJoin('users', (join) =>
      join.onRef('users.id', '=', 'leads.assigneeId').onRef('users.partnerId', '=', 'stores.partnerId').on(mayAnswer),
    );

/** Everything that is shown of some leads, in the order of their ids. It does not ask who may see them. */
export async function loadLeads(db: Db, ids: number[]): Promise<Lead[]> {
  const rows = await leadsWithContext(db)
    .innerJoin('partners', 'partners.id', 'stores.partnerId')
    .innerJoin('brands', 'brands.id', 'leads.brandId')
    .select(['leads.id', 'status', 'salutation', 'leads.firstname', 'leads.lastname', 'leads.email', 'leads.phone'])
    .select(['leads.language', 'message', 'leads.createdAt', 'respondedAt', 'remindedAt', 'leads.privacyAcceptedAt'])
    .select([
      'leads.version',
      'leads.updatedAt',
      'brands.slug as brand',
      person.as('assignee'),
      RESPONSE_SECONDS.as('responseSeconds'),
      sql<Lead['partner']>`json_build_object('id', partners.id, 'name', partners.name)`.as('partner'),
      sql<Lead['store']>`json_build_object(
        'id', stores.id, 'name', stores.name, 'city', stores.city, 'country', stores.country)`.as('store'),
      sql<Lead['product']>`(
        select json_build_object('id', id, 'name', name) from products where id = leads.product_id)`.as('product'),
    ])
    .where('leads.id', '=', anyOf(ids))
    .orderBy(sql`array_position(${ids}::int[], leads.id)`)
    .execute();
  return rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    respondedAt: row.respondedAt?.toISOString() ?? null,
    remindedAt: row.remindedAt?.toISOString() ?? null,
    privacyAcceptedAt: row.privacyAcceptedAt.toISOString(),
  }));
}

const leadsInReach = (db: Db, actor: Actor) =>
  leadsWithContext(db)
    .select('leads.id')
    .where(inReachThroughBrand(actor, 'stores.partnerId', 'leads.brandId'));

export async function readLead(db: Db, actor: Actor, id: number): Promise<LeadDetails> {
  const isInReach = await leadsInReach(db, actor).where('leads.id', '=', id).executeTakeFirst();
  const [lead] = isInReach ? await loadLeads(db, [id]) : [];
  if (!lead) throw notFound('lead');
  const messages = await db
    .selectFrom('leadMessages')
    .leftJoin('users', 'users.id', 'authorId')
    .select(['leadMessages.id', 'kind', 'text', 'leadMessages.createdAt', person.as('author')])
    .where('leadId', '=', id)
    .orderBy('leadMessages.id')
    .execute();
  return { ...lead, messages: messages.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })) };
}

const namesLeadOrStore = (word: string): RawBuilder<boolean> => sql`(
  ${foldedContainsWords(word, sql`leads.search_text`)}
  or leads.store_id in (select id from stores where ${foldedContainsWords(word, sql`stores.search_text`)}))`;

async function filterOf(db: Db, actor: Actor, filter: LeadFilter): Promise<RawBuilder<boolean>> {
  const { q, brand, status, answered, partnerID, storeID, assigneeID, assigned, country, from, to } = filter;
  const conditions = [
    ...(q?.split(/\s+/) ?? []).map(namesLeadOrStore),
    brand && sql`leads.brand_id = ${(await actorBrand(db, actor, brand)).id}`,
    status?.length && sql`leads.status = any(${status}::text[])`,
    answered !== undefined && sql`(leads.responded_at is not null) = ${answered}`,
    partnerID && sql`stores.partner_id = ${partnerID}`,
    storeID && sql`leads.store_id = ${storeID}`,
    assigneeID && sql`users.id = ${assigneeID}`,
    assigned !== undefined && sql`(users.id is not null) = ${assigned}`,
    country && sql`stores.country = ${country}`,
    from && sql`leads.created_at >= ${startOfDay(from, 'utc')}`,
    filter.updatedSince && sql`leads.updated_at >= ${new Date(filter.updatedSince)}`,
    to && sql`leads.created_at < ${endOfDay(to, 'utc')}`,
  ];
  return sql`${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)}`;
}

export async function findLeads(db: Db, actor: Actor, query: LeadsQuery): Promise<ListSource<Lead>> {
  const matches = leadsInReach(db, actor).where(await filterOf(db, actor, query));
  return queryList(matches, { sorts: SORTS, sortOrder: query.sortOrder, id: 'leads.id' }, (rows) =>
    loadLeads(
      db,
      rows.map(({ id }) => id),
    ),
  );
}

export async function summarizeLeads(db: Db, actor: Actor, filter: LeadFilter): Promise<LeadSummary> {
  const counts = LEAD_STATUSES.map((code) => sql`${sql.lit(code)}, count(*) filter (where status = ${sql.lit(code)})`);
  const summary = await leadsInReach(db, actor)
    .where(await filterOf(db, actor, filter))
    .clearSelect()
    .select([
      sql<number>`count(*)`.as('total'),
      sql<number>`count(responded_at)`.as('answered'),
      sql<LeadSummary['byStatus']>`json_build_object(${sql.join(counts)})`.as('byStatus'),
      sql<number | null>`(percentile_cont(0.5) within group (order by ${RESPONSE_SECONDS}))::int`.as(
        'medianResponseSeconds',
      ),
    ])
    .executeTakeFirstOrThrow();
  return { ...summary, answeredShare: summary.total > 0 ? summary.answered / summary.total : null };
}
