import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { brandInReach } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { checkOutsideUrl } from '../../platform/outside-url.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { queueSavedImport } from './run-due-imports.ts';
import { nextRun } from './schedule.ts';
import type { SavedImportFields } from './schemas.ts';
import type { SavedImport } from './tables.ts';

const SCHEDULE_FIELDS = ['frequency', 'dayOfWeek', 'hour', 'timeZone', 'enabled'];

const change = ({ id, brandId }: SavedImport, action: Change['action'], fields?: string[]): Change[] => [
  { entity: 'IMPORT', entityId: id, brandId, action, fields },
];

async function lockSavedImport(tx: Tx, actor: Actor, id: number): Promise<SavedImport> {
  const inReach = tx.selectFrom('savedImports').selectAll().where(brandInReach(actor, 'brandId'));
  const saved = await inReach.where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
  if (!saved) throw notFound('saved import');
  return saved;
}

export async function createSavedImport(
  tx: Tx,
  config: Config,
  actor: Actor,
  { enabled, ...fields }: SavedImportFields & { brandId: number },
  now: Date,
): Promise<number> {
  checkOutsideUrl(config, fields.url);
  const saved = await tx
    .insertInto('savedImports')
    .values({ ...fields, mapping: JSON.stringify(fields.mapping), nextRunAt: enabled ? nextRun(fields, now) : null })
    .returningAll()
    .executeTakeFirstOrThrow();
  await logChanges(tx, actor, change(saved, 'CREATED'), now);
  return saved.id;
}

export async function changeSavedImport(
  tx: Tx,
  config: Config,
  actor: Actor,
  { id, ...patch }: Partial<SavedImportFields> & { id: number },
  now: Date,
): Promise<void> {
  const saved = await lockSavedImport(tx, actor, id);
  const before = { ...saved, enabled: saved.nextRunAt !== null };
  const fields = changedFields(before, patch);
  const { enabled, id: _, ...after } = { ...before, ...patch };
  if (fields.includes('url')) checkOutsideUrl(config, after.url);
  // Any other change leaves a run that is due.
  if (fields.some((field) => SCHEDULE_FIELDS.includes(field))) after.nextRunAt = enabled ? nextRun(after, now) : null;
  await tx
    .updateTable('savedImports')
    .set({ ...after, mapping: JSON.stringify(after.mapping) })
    .where('id', '=', id)
    .execute();
  await logChanges(tx, actor, change(saved, 'UPDATED', fields), now);
}

export async function deleteSavedImport(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const saved = await lockSavedImport(tx, actor, id);
  await tx.deleteFrom('savedImports').where('id', '=', id).execute();
  await logChanges(tx, actor, change(saved, 'DELETED'), now);
}

/** Returns the run's id. The schedule stays as it is. */
export async function runSavedImport(tx: Tx, actor: Actor, id: number, now: Date): Promise<number> {
  const runId = await queueSavedImport(tx, await lockSavedImport(tx, actor, id), actor.userId, now);
  if (!runId) throw new Problem(409, 'import_running', 'This import is running already.');
  return runId;
}
