import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { type Fault, Problem } from '../../platform/problem.ts';
import type { ProjectRow } from './tables.ts';

const MOST_NAMED = 200;

/** It never says who has them. */
export function serialConflict(taken: { serial: string | null; pointer?: string }[]): Problem {
  const faults = taken.slice(0, MOST_NAMED).map(
    ({ serial, pointer = '/panels' }): Fault => ({
      pointer,
      code: 'serial_taken',
      detail: `${serial} is registered already`,
    }),
  );
  return new Problem(409, 'serial_conflict', `Serial numbers that are registered already: ${taken.length}.`, faults);
}

/** The projects that have registered any of these serials, by serial key. */
export async function claimsOn(db: Db, brandId: number, keys: string[]): Promise<Map<string, number>> {
  if (keys.length === 0) return new Map();
  const claims = await db
    .selectFrom('claimedSerials')
    .select(['serialKey', 'projectId'])
    .where('brandId', '=', brandId)
    .where('serialKey', '=', sql<string>`any(${keys}::text[])`)
    .execute();
  return new Map(claims.map(({ serialKey, projectId }) => [serialKey, projectId]));
}

async function settleBrandClaims(tx: Tx, brandId: number, projects: ProjectRow[]): Promise<void> {
  const among = (some: ProjectRow[]) => sql<number>`any(${some.map(({ id }) => id)}::int[])`;
  const claiming = projects.filter(({ status }) => status === 'REGISTERED' || status === 'INVALID');
  const due = await tx
    .selectFrom('projectPanels')
    .select(['projectId', 'serialKey', 'serial'])
    .where('projectId', '=', among(claiming))
    .where('serialKey', 'is not', null)
    .execute();
  const held = await tx
    .selectFrom('claimedSerials')
    .selectAll()
    .where('projectId', '=', among(projects))
    .where('retired', '=', false)
    .execute();

  type Claim = { projectId: number; serialKey: string | null };
  function lacking<Item extends Claim>(items: Item[], others: Claim[]): Item[] {
    const keyOf = ({ projectId, serialKey }: Claim): string => `${projectId} ${serialKey}`;
    const keys = new Set(others.map(keyOf));
    return items.filter((item) => !keys.has(keyOf(item)));
  }

  const freed = lacking(held, due).map(({ serialKey }) => serialKey);
  if (freed.length > 0) {
    const claims = tx.deleteFrom('claimedSerials').where('brandId', '=', brandId);
    await claims.where('serialKey', '=', sql<string>`any(${freed}::text[])`).execute();
  }
  const wanted = lacking(due, held);
  if (wanted.length === 0) return;
  // In sorted order, or overlapping registrations would deadlock.
  const { rows: won } = await sql<Claim>`
    insert into claimed_serials (brand_id, serial_key, project_id)
    select ${brandId}, * from unnest(
      ${wanted.map(({ serialKey }) => serialKey)}::text[], ${wanted.map(({ projectId }) => projectId)}::int[]
    ) as wanted (serial_key, project_id)
    order by serial_key collate "C"
    on conflict do nothing
    returning serial_key, project_id`.execute(tx);
  if (won.length < wanted.length) throw serialConflict(lacking(wanted, won));
}

/** A serial belongs to one registered or invalid project only. Claims what is due, and frees what no longer is. */
export async function settleClaims(tx: Tx, projects: ProjectRow[]): Promise<void> {
  for (const [brandId, ofBrand] of groupBy(projects, (project) => project.brandId)) {
    await settleBrandClaims(tx, brandId, ofBrand);
  }
}

const claimsAmong = (projectId: number, keys: string[]) =>
  sql<boolean>`project_id = ${projectId} and serial_key = any(${keys}::text[])`;

/** Keeps serials claimed after their panels leave the locked project, and after its reversal. */
export async function retireSerials(tx: Tx, projectId: number, keys: string[]): Promise<void> {
  await tx.updateTable('claimedSerials').set({ retired: true }).where(claimsAmong(projectId, keys)).execute();
}

export async function freeRetiredSerials(tx: Tx, projectId: number, keys: string[]): Promise<void> {
  await tx.deleteFrom('claimedSerials').where(claimsAmong(projectId, keys)).where('retired', '=', true).execute();
}
