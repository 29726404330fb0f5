import { sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { loadOrgunits } from './load-orgunits.ts';
import type { ApprovalDetails, ApprovalResource, ApprovalsQuery } from './schemas.ts';
import { type Application, DECIDED_WITH, KINDS } from './tables.ts';

const SORTS = {
  SUBMITTED: 'approvals.submittedAt',
  NAME: sql`lower(approvals.name)`,
  CITY: sql`lower(approvals.city)`,
  DECIDED: 'approvals.decidedAt',
};

function approvalsInReach(db: Db, actor: Actor) {
  const kinds = KINDS.filter((kind) => can(actor, DECIDED_WITH[kind]));
  return db
    .selectFrom('approvals')
    .innerJoin('brands', 'brands.id', 'approvals.brandId')
    .leftJoin('stores', 'stores.id', 'approvals.storeId')
    .leftJoin('users', 'users.id', 'approvals.decidedBy')
    .selectAll('approvals')
    .select(['brands.slug', 'stores.lat'])
    .select(sql<string>`trim(concat(users.firstname, ' ', users.lastname))`.as('deciderName'))
    .where(brandInReach(actor, 'approvals.brandId'))
    .where('approvals.kind', 'in', kinds);
}

type Row = Awaited<ReturnType<ReturnType<typeof approvalsInReach>['execute']>>[number];

function resourceOf(row: Row): ApprovalResource {
  const { kind, city, country, firstname, lastname, email, phone, language, privacyUrl, termsUrl, termsVersion } = row;
  return {
    orgunitID: row.orgunitId,
    kind,
    brand: row.slug,
    displayname: row.name,
    city,
    country,
    contact: { firstname, lastname, email, emailVerified: kind === 'PARTNER', phone, language },
    message: row.message,
    hasPin: kind === 'STORE' ? row.lat !== null : null,
    submittedAt: row.submittedAt.toISOString(),
    accepted: { privacyUrl, termsUrl, termsVersion },
    status: row.status,
    decidedAt: row.decidedAt?.toISOString() ?? null,
    decidedBy: row.decidedBy === null ? null : { id: row.decidedBy, name: row.deciderName },
    reason: row.reason,
    mergedInto: row.mergedInto,
    access: row.access,
  };
}

export async function getApplication(db: Db, actor: Actor, orgunitId: number): Promise<Row> {
  const row = await approvalsInReach(db, actor).where('orgunitId', '=', orgunitId).executeTakeFirst();
  if (!row) throw notFound('approval');
  return row;
}

export async function orgunitOf(db: Db, application: Application): Promise<ApprovalDetails['orgunit']> {
  const id = application.storeId ?? application.partnerId ?? 0;
  return (await loadOrgunits(db, application.brandId, [id]))[0] ?? null;
}

export async function readApproval(db: Db, actor: Actor, orgunitId: number): Promise<ApprovalDetails> {
  const row = await getApplication(db, actor, orgunitId);
  return { ...resourceOf(row), orgunit: await orgunitOf(db, row) };
}

export async function findApprovals(
  db: Db,
  actor: Actor,
  query: ApprovalsQuery,
): Promise<ListSource<ApprovalResource>> {
  const { q, brand, status, kind, country, sortOrder } = query;
  const searched = ['name', 'city', 'firstname', 'lastname', 'email'].map((column) => `approvals.${column}`);
  let matches = approvalsInReach(db, actor).where(containsWords(q, searched));
  if (brand) matches = matches.where('approvals.brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (status?.length) matches = matches.where('approvals.status', 'in', status);
  if (kind) matches = matches.where('approvals.kind', '=', kind);
  if (country) matches = matches.where('approvals.country', '=', country);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'approvals.orgunitId' }, (rows) => rows.map(resourceOf));
}
