import type { Actor } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { lockOpenProjects } from '../projects/reach.ts';
import { settleAgain } from './pending.ts';
import type { Decision } from './tables.ts';

/** Decides on the held coins of all the projects or none. A refusal can be overruled, and a release cannot. */
export async function decideHeldCoins(
  tx: Tx,
  actor: Actor,
  { ids, decision, reason = null }: { ids: number[]; decision: Decision; reason?: string | null },
  now: Date,
): Promise<void> {
  const projects = await lockOpenProjects(tx, actor, ids);
  const decided = await tx
    .updateTable('projectCoins')
    .set({ decision, decisionReason: reason })
    .where('projectId', '=', anyOf(ids))
    .where((award) => award.or([award('held', '>', 0), award('decision', '=', 'REFUSED')]))
    .returning('projectId')
    .execute();
  const without = projects.find(({ id }) => !decided.some(({ projectId }) => projectId === id));
  if (without) throw new Problem(409, 'nothing_held', `Project ${without.id} has no held coins.`);

  await settleAgain(tx, projects, actor.userId, now);
  const action = decision === 'RELEASED' ? 'APPROVED' : 'REJECTED';
  const changes = projects.map(
    ({ installerId: partnerId, brandId }): Change => ({
      entity: 'COINS',
      entityId: partnerId,
      action,
      partnerId,
      brandId,
    }),
  );
  await logChanges(tx, actor, changes, now);
}

export async function recalculateCoins(tx: Tx, actor: Actor, ids: number[], now: Date): Promise<void> {
  await settleAgain(tx, await lockOpenProjects(tx, actor, ids), actor.userId, now);
}
