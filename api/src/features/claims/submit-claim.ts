import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { anyText } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { validCertificateId } from '../certificates/find-certificates.ts';
import { isFuture } from '../partners/manage-relations.ts';
import { lockOpenProjects } from '../projects/reach.ts';
import { keysInProject } from '../projects/serial-keys.ts';
import type { ProjectRow } from '../projects/tables.ts';
import type { NewClaim } from './schemas.ts';
import { OPEN } from './statuses.ts';

/** As the project has them, each once. */
async function ownSerials(tx: Tx, project: ProjectRow, typed: string[]): Promise<string[]> {
  const keys = await keysInProject(tx, project, typed);
  const panels = await tx
    .selectFrom('projectPanels')
    .select(['serialKey', 'serial'])
    .where('projectId', '=', project.id)
    .where('serialKey', '=', anyText(keys))
    .orderBy('serialKey')
    .execute();
  const known = new Set(panels.map(({ serialKey }) => serialKey));
  const faults = keys.flatMap((key, index) => {
    const detail = `${typed[index]} is not a panel of this project`;
    return known.has(key) ? [] : { pointer: `/serials/${index}`, code: 'serial_not_in_project', detail };
  });
  if (faults.length > 0) throw invalidInput(faults);
  return panels.flatMap(({ serial }) => serial ?? []);
}

/** The caller has locked the project. */
export async function checkNotClaimed(tx: Tx, projectId: number, serials: string[]): Promise<void> {
  const claims = tx.selectFrom('claims').select('id').where('projectId', '=', projectId).where('status', 'in', OPEN);
  const other = await claims.where(sql<boolean>`serials && ${serials}::text[]`).executeTakeFirst();
  if (other) throw new Problem(409, 'serial_in_open_claim', `Claim ${other.id} is still open for one of these panels.`);
}

/** Returns the claim's id. Whether the warranty covers it is for the reviewer to say. */
export async function submitClaim(tx: Tx, actor: Actor, form: NewClaim, now: Date): Promise<number> {
  const { projectID: projectId, kind, description, noticedOn } = form;
  const [project] = (await lockOpenProjects(tx, actor, [projectId])) as [ProjectRow];
  const certificateId = await validCertificateId(tx, projectId);
  if (noticedOn && isFuture(noticedOn, now)) {
    throw invalidInput([{ pointer: '/noticedOn', code: 'future_date', detail: 'Must not be in the future' }]);
  }
  const serials = await ownSerials(tx, project, form.serials);
  await checkNotClaimed(tx, projectId, serials);

  const claim = { projectId, certificateId, kind, serials, description, noticedOn, authorId: actor.userId };
  const { id } = await tx
    .insertInto('claims')
    .values({ ...claim, status: 'SUBMITTED', createdAt: now, updatedAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { brandId, installerId: partnerId } = project;
  await logChanges(tx, actor, [{ entity: 'CLAIM', entityId: id, action: 'CREATED', brandId, partnerId }], now);
  return id;
}
