import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { projectOpen } from '../projects/reach.ts';
import type { Claim, ClaimDetails, ClaimsQuery } from './schemas.ts';
import { CLAIM_STATUSES, NEXT_STATUSES } from './statuses.ts';
import { aboutClaim } from './tables.ts';

const SORTS = {
  CREATED: 'claims.createdAt',
  UPDATED: 'claims.updatedAt',
  STATUS: sql`array_position(${CLAIM_STATUSES}::text[], claims.status)`,
  ID: 'claims.id',
};

const claimsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('claims')
    .innerJoin('projects', 'projects.id', 'projectId')
    .innerJoin('partners', 'partners.id', 'installerId')
    .selectAll('claims')
    .select(['brandId', 'installerId', 'projects.name as projectName', 'partners.name as installerName'])
    .where(projectOpen(actor));

export type ClaimRow = Awaited<ReturnType<ReturnType<typeof claimsInReach>['execute']>>[number];

function describe(row: ClaimRow): Claim {
  const { id, kind, status, serials, description, noticedOn } = row;
  return {
    id,
    kind,
    status,
    project: { id: row.projectId, name: row.projectName },
    installer: { id: row.installerId, name: row.installerName },
    certificateID: row.certificateId,
    serials,
    description,
    noticedOn,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function checkClaimInReach(db: Db, actor: Actor, id: number): Promise<ClaimRow> {
  const row = await claimsInReach(db, actor).where('claims.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('claim');
  return row;
}

export async function lockClaim(tx: Tx, actor: Actor, id: number): Promise<ClaimRow> {
  const row = await claimsInReach(tx, actor).where('claims.id', '=', id).forUpdate('claims').executeTakeFirst();
  if (!row) throw notFound('claim');
  return row;
}

export async function readClaim(db: Db, actor: Actor, id: number): Promise<ClaimDetails> {
  const row = await checkClaimInReach(db, actor, id);
  const messages = await db
    .selectFrom('claimMessages')
    .leftJoin('users', 'users.id', 'authorId')
    .select(['claimMessages.id', 'fromBrand', 'internal', 'claimMessages.status', 'text', 'claimMessages.createdAt'])
    .select(sql<string | null>`nullif(trim(concat_ws(' ', firstname, lastname)), '')`.as('author'))
    .where('claimId', '=', id)
    .$if(!isStaffReach(actor.reach), (query) => query.where('internal', '=', false))
    .orderBy('claimMessages.id')
    .execute();
  return {
    ...describe(row),
    messages: messages.map((message) => ({ ...message, createdAt: message.createdAt.toISOString() })),
    files: await attachmentsOf(db, aboutClaim(id)),
    nextStatuses: NEXT_STATUSES[row.status],
  };
}

export async function findClaims(db: Db, actor: Actor, query: ClaimsQuery): Promise<ListSource<Claim>> {
  const { q, brand, status, kind, projectID, installerID, updatedSince, sortOrder } = query;
  const conditions = [
    containsWords(q, ['claims.id', 'projects.name', 'partners.name', 'claims.serials', 'claims.description']),
    brand && sql`projects.brand_id = ${(await actorBrand(db, actor, brand)).id}`,
    status?.length && sql`claims.status = any(${status}::text[])`,
    kind?.length && sql`claims.kind = any(${kind}::text[])`,
    projectID && sql`projects.id = ${projectID}`,
    installerID && sql`projects.installer_id = ${installerID}`,
    updatedSince && sql`claims.updated_at >= ${new Date(updatedSince)}`,
  ];
  const matches = claimsInReach(db, actor).where(sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'claims.id' }, (rows) => rows.map(describe));
}
