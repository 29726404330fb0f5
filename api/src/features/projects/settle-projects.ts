import { sql } from 'kysely';
import type { Identity } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { publish, type WebhookEvent } from '../../core/webhooks.ts';
import { batches } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import { settleCertificates } from '../certificates/settle-certificates.ts';
import { settleCoins } from '../coins/settle-coins.ts';
import { settleClaims } from './claim-serials.ts';
import { lockInstallers, settleVolumes } from './installed-volume.ts';
import { lockProjects } from './reach.ts';
import type { ProjectRow } from './tables.ts';
import { settleModels } from './write-panels.ts';

const EVENTS = {
  REGISTERED: 'project.registered',
  UPDATED: 'project.updated',
  INVALIDATED: 'project.invalidated',
  REVALIDATED: 'project.updated',
  REVERSED: 'project.reversed',
} as const satisfies Partial<Record<Change['action'], WebhookEvent['type']>>;

export const PROJECTS_PER_BATCH = 200;

export type Author = Pick<Identity, 'userId'> | null;

export interface ProjectChange {
  action: keyof typeof EVENTS;
  fields?: string[];
  /** If the projects were taken from an installer. */
  formerInstallerId?: number;
}

/**
 * How every change to projects ends: their serials, certificates, coins and listings are brought in line with their
 * rows, and the change is logged and published. A draft has none of these.
 */
export async function settleProjects(
  tx: Tx,
  author: Author,
  changed: ProjectRow[],
  { action, fields, formerInstallerId }: ProjectChange,
  now: Date,
): Promise<void> {
  const projects = changed.filter(({ status }) => status !== 'CONCEPT');
  if (projects.length === 0) return;
  const installerIds = [
    ...projects.map(({ installerId }) => installerId),
    ...(formerInstallerId ? [formerInstallerId] : []),
  ];

  await settleClaims(tx, projects);
  await settleModels(
    tx,
    projects.map(({ id }) => id),
  );
  await lockInstallers(tx, installerIds);
  for (const batch of batches(projects, PROJECTS_PER_BATCH)) {
    await settleCertificates(tx, batch, author?.userId ?? null, now);
    await settleCoins(tx, batch, author?.userId ?? null, now);
  }
  const about = projects.map(({ id, brandId, installerId, version }) => ({
    id,
    version,
    brandId,
    partnerId: installerId,
  }));
  const changes = about.map(
    ({ id, brandId, partnerId }): Change => ({ entity: 'PROJECT', entityId: id, action, fields, brandId, partnerId }),
  );
  await logChanges(tx, author, changes, now);
  await publish(
    tx,
    about.map((project) => ({ ...project, type: EVENTS[action] })),
    now,
  );
  await settleVolumes(tx, installerIds, now);
}

/** Gives locked projects their next version, with their panels counted again. */
export async function nextVersions(tx: Tx, ids: number[], now: Date): Promise<ProjectRow[]> {
  const { rows } = await sql<ProjectRow>`
    update projects set version = version + 1, updated_at = ${now},
      (panel_count, panel_watts, unverified_count, serialless_count) = (
        select coalesce(sum(quantity), 0), coalesce(sum(quantity * watts), 0),
          count(*) filter (where serial is not null and not verified),
          coalesce(sum(quantity) filter (where serial is null), 0)
        from project_panels where project_id = projects.id)
    where id = any(${ids}::int[])
    returning *`.execute(tx);
  return rows.sort((a, b) => a.id - b.id);
}

/** After something that locked projects rest on has changed elsewhere. */
export async function touchProjects(tx: Tx, author: Author, ids: number[], fields: string[], now: Date): Promise<void> {
  if (ids.length === 0) return;
  await settleProjects(tx, author, await nextVersions(tx, ids, now), { action: 'UPDATED', fields }, now);
}

export async function settleProjectsOfConsumer(tx: Tx, author: Author, consumerId: number, now: Date): Promise<void> {
  const projects = tx.selectFrom('projects').select('id').where('consumerId', '=', consumerId);
  const ids = (await projects.where('status', '!=', 'REVERSED').execute()).map(({ id }) => id);
  await lockProjects(tx, ids);
  await touchProjects(tx, author, ids, ['consumer'], now);
}
