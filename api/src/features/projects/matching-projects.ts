import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { containsWords } from '../../http/lists.ts';
import { endOfDay, startOfDay } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';
import { takesPartIn } from '../contests/project-contests.ts';
import { LARGE_ABOVE_WATTS } from './completion.ts';
import type { ProjectFilter } from './list-schemas.ts';
import { projectInReach, projectOpen } from './reach.ts';
import { deliveredUnder } from './resolve-panels.ts';
import { loadSerialPrefixes } from './serial-keys.ts';
import { readSerial } from './serials.ts';

type Condition = Expression<SqlBool> | false | undefined | '' | 0;

const given = (conditions: Condition[]): Expression<SqlBool>[] => conditions.filter((own) => typeof own === 'object');
const equals = (column: string, value: unknown): Condition => value !== undefined && sql`${sql.ref(column)} = ${value}`;
const among = (column: string, values?: unknown[]): Condition =>
  values?.length && sql`${sql.ref(column)} in (${sql.join(values)})`;
const holds = (text: Expression<unknown>, part?: string): Condition =>
  part && sql`strpos(lower(${text}), lower(${part})) > 0`;

const SITE_CITY = sql`projects.site -> 'address' ->> 'city'`;

async function withSerial(db: Db, brandIds: number[], serial: string): Promise<Expression<SqlBool>> {
  // A stored serial may itself begin like a prefix.
  const keys = [readSerial(serial, []).key];
  for (const brandId of brandIds) keys.push(readSerial(serial, await loadSerialPrefixes(db, brandId)).key);
  return sql`projects.id in (select project_id from project_panels where serial_key = any(${keys}::text[]))`;
}

function withPanels(db: Db, filter: ProjectFilter): Condition[] {
  const { productID, ean, model, productLike } = filter;
  const ofProduct = given([
    equals('products.id', productID),
    ean && sql`ltrim(products.ean, '0') = ltrim(${ean}, '0')`,
    model && sql`products.search_text = ${fold(model)}`,
    productLike && containsWords(productLike, ['products.name', 'products.ean']),
  ]);
  const numbers = deliveredUnder(filter);
  const panels = db.selectFrom('projectPanels').select('projectId');
  const byProduct = panels.innerJoin('products', 'products.id', 'productId').where(({ and }) => and(ofProduct));
  const byNumber = panels
    .innerJoin('deliveredPanels', 'deliveredPanels.serialKey', 'projectPanels.serialKey')
    .innerJoin('pallets', 'pallets.id', 'palletId')
    .select('pallets.brandId')
    .where(({ and }) => and(numbers));
  return [
    ofProduct.length && sql`projects.id in ${byProduct}`,
    numbers.length && sql`(projects.id, projects.brand_id) in ${byNumber}`,
  ];
}

async function withWords(db: Db, actor: Actor, q: string): Promise<Condition> {
  // A distributor must not find out a customer's e-mail by searching for it.
  const customer = sql`case when ${projectOpen(actor)} then consumers.search_text end`;
  const text = sql`concat_ws(' ', projects.name, projects.external_id, partners.name, ${SITE_CITY}, ${customer})`;
  const words = q.split(/\s+/).map((word) => sql`(${holds(text, word)} or ${holds(customer, fold(word) || word)})`);
  const id = /^#?(\d{1,9})$/.exec(q)?.[1] ?? 0;
  return sql`(${sql.join(words, sql` and `)} or projects.id = ${id} or ${await withSerial(db, actor.brandIds, q)})`;
}

/** The joins are outer ones, so that the database drops those that a query does not need. */
export async function matchingProjects(db: Db, actor: Actor, filter: ProjectFilter) {
  const { projectid = filter.registrationid, status = filter.statusList, campaignCode, proposal } = filter;
  const { q, brand, ids, externalID, updatedSince, sizeCategory, unverified, serialnumber } = filter;
  const { registeredFrom, registeredTo, installedFrom, installedTo, consumerCountry, country } = filter;
  const showsReversed =
    filter.showReversedProjects ?? Boolean(status?.length || ids?.length || projectid || externalID || updatedSince);
  const conditions = given([
    projectInReach(actor),
    q && (await withWords(db, actor, q)),
    brand && equals('projects.brandId', (await actorBrand(db, actor, brand)).id),
    equals('projects.brandId', filter.salesOrgBrand),
    among('projects.id', ids),
    equals('projects.id', projectid),
    among('projects.status', status),
    among('projects.source', filter.sources),
    !showsReversed && sql`projects.status <> 'REVERSED'`,
    equals('projects.externalId', externalID),
    equals('installationType', filter.installationType ?? filter.type),
    equals('installationPlace', filter.installationPlace),
    equals('installerId', filter.installerID),
    equals('distributorId', filter.distributorID),
    equals('leadId', filter.leadID),
    equals('consumerId', filter.consumerID ?? filter.ownerID),
    holds(sql`partners.name`, filter.installerCompany),
    holds(sql`consumers.person ->> 'lastname'`, filter.consumerLastname),
    holds(sql`consumers.company`, filter.consumerCompany),
    holds(SITE_CITY, filter.city),
    consumerCountry && sql`consumers.person -> 'address' ->> 'country' = ${consumerCountry}`,
    country && sql`projects.site -> 'address' ->> 'country' = ${country}`,
    sizeCategory &&
      sql`(greatest(system_watts, panel_watts) > ${LARGE_ABOVE_WATTS}) = ${sizeCategory === 'ABOVE_25_KWP'}`,
    unverified !== undefined && sql`(unverified_count > 0) = ${unverified}`,
    proposal !== undefined && sql`(projects.status = 'CONCEPT' and entered_by_id is not null) = ${proposal}`,
    campaignCode && sql`(${projectOpen(actor)} and ${await takesPartIn(db, campaignCode)})`,
    registeredFrom && sql`registered_at >= ${startOfDay(registeredFrom, 'utc')}`,
    registeredTo && sql`registered_at < ${endOfDay(registeredTo, 'utc')}`,
    installedFrom && sql`installation_date >= ${installedFrom}`,
    installedTo && sql`installation_date <= ${installedTo}`,
    updatedSince && sql`projects.updated_at >= ${new Date(updatedSince)}`,
    serialnumber && (await withSerial(db, actor.brandIds, serialnumber)),
    ...withPanels(db, filter),
  ]);
  return db
    .selectFrom('projects')
    .leftJoin('partners', 'partners.id', 'installerId')
    .leftJoin('consumers', 'consumers.id', 'consumerId')
    .where(({ and }) => and(conditions));
}
