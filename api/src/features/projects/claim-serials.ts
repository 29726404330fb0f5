import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import { anyText } from '../../platform/database/any-of.ts';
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
    .where('serialKey', '=', anyText(keys))
    .execute();
  return new Map(claims.map(({ serialKey, projectId }) => [serialKey, projectId]));
}

async function settleBrandClaims(tx: Tx, brandId: number, projects: ProjectRow[]): Promise<void> {
  const among = (some: ProjectRow[]) => sql`project_id = any(${some.map(({ id }) => id)}::int[])`;
  const claiming = among(projects.filter(({ status }) => status === 'REGISTERED' || status === 'INVALID'));
  const due = sql`select serial_key, project_id from project_panels where ${claiming} and serial_key is not null`;
  const held = sql`select serial_key, project_id from claimed_serials where ${among(projects)} and not retired`;

  await sql`
    delete from claimed_serials
    where brand_id = ${brandId} and serial_key = any(array(select serial_key from (${held} except ${due}) as freed))
  `.execute(tx);
  // In sorted order, or overlapping registrations would deadlock.
  const { rows: lost } = await sql<{ serial: string }>`
    with wanted as (${due} except ${held}), won as (
      insert into claimed_serials (brand_id, serial_key, project_id)
      select ${brandId}::int, * from wanted order by serial_key
      on conflict do nothing
      returning serial_key, project_id)
    select (select serial from project_panels where (project_id, serial_key) = (lost.project_id, lost.serial_key))
    from (table wanted except table won) as lost order by serial_key`.execute(tx);
  if (lost.length > 0) throw serialConflict(lost);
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
