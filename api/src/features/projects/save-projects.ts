import type { Actor } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import { isReferenceOnly } from '../consumers/schemas.ts';
import { createConsumers, replaceConsumer } from '../consumers/write-consumers.ts';
import type { Plan } from './plan-projects.ts';
import { externalIdTaken } from './references.ts';
import { markLikelyDuplicates } from './register-project.ts';
import { settleProjects } from './settle-projects.ts';
import type { ProjectRow, Source } from './tables.ts';
import { insertPanels } from './write-panels.ts';

export const refuseTakenExternalId = (error: unknown): never => {
  throw violates(error, 'projects_external_id') ? externalIdTaken() : error;
};

/** The id of each plan's consumer. A new one belongs to the company that enters it. */
async function saveConsumers(tx: Tx, actor: Actor, plans: Plan[], now: Date): Promise<(number | null)[]> {
  const fresh = plans.flatMap(({ consumer: form, columns }) =>
    form && !form.consumerID ? { form, partnerId: actor.partnerId ?? columns.installerId } : [],
  );
  const ids = await createConsumers(tx, fresh, now);
  for (const { consumer } of plans) {
    if (consumer?.consumerID && !isReferenceOnly(consumer))
      await replaceConsumer(tx, actor, consumer.consumerID, consumer, now);
  }
  return plans.map(({ consumer }) => (consumer ? (consumer.consumerID ?? (ids.shift() as number)) : null));
}

/**
 * Stores a batch of at most 200 plans, as drafts or registered, and returns their rows in order. It throws a 409 if
 * another transaction has taken a serial or an `externalID` since they were planned. A past project brings its `registeredAt`.
 * After its last batch, the caller calls `placeSitesSoon`.
 */
export async function saveProjects(
  tx: Tx,
  actor: Actor,
  { source, register }: { source: Source; register: boolean },
  plans: (Plan & { registeredAt?: Date })[],
  now: Date,
): Promise<ProjectRow[]> {
  if (plans.length === 0) return [];
  const consumerIds = await saveConsumers(tx, actor, plans, now);
  const rows = plans.map(({ columns, registeredAt = now }, index) => ({
    ...columns,
    consumerId: consumerIds[index],
    enteredById: actor.partnerId === columns.installerId ? null : actor.partnerId,
    source,
    status: register ? ('REGISTERED' as const) : ('CONCEPT' as const),
    registeredAt: register ? registeredAt : null,
    createdAt: now,
    updatedAt: now,
  }));
  const projects = await tx.insertInto('projects').values(rows).returningAll().execute().catch(refuseTakenExternalId);
  await insertPanels(
    tx,
    projects.flatMap(({ id }, index) => (plans[index] as Plan).panels.map((panel) => ({ projectId: id, ...panel }))),
  );

  if (register) {
    const registered = await markLikelyDuplicates(tx, projects);
    await settleProjects(tx, actor, registered, { action: 'REGISTERED' }, now);
    return registered;
  }
  const changes = projects.map(
    ({ id, brandId, installerId }): Change => ({
      entity: 'PROJECT',
      entityId: id,
      action: 'CREATED',
      brandId,
      partnerId: installerId,
    }),
  );
  await logChanges(tx, actor, changes, now);
  return projects;
}
