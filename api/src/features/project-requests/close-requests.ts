import type { Actor } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { RequestRow, Status } from './tables.ts';

type Logged = Pick<RequestRow, 'id' | 'brandId' | 'installerId'>;

export const changeTo = (
  { id, brandId, installerId }: Logged,
  action: Change['action'],
  fields?: string[],
): Change => ({
  entity: 'PROJECT_REQUEST',
  entityId: id,
  action,
  fields,
  brandId,
  partnerId: installerId,
});

/** Closes the open requests that have one of the ids in the column. */
export async function closeRequests(
  tx: Tx,
  actor: Actor,
  [column, ids]: ['id' | 'projectId', number[]],
  { status, answer }: { status: Exclude<Status, 'OPEN'>; answer?: string },
  now: Date,
): Promise<void> {
  const closed = await tx
    .updateTable('projectRequests')
    .set({ status, answer, closedById: actor.userId, closedAt: now, updatedAt: now })
    .where(column, '=', anyOf(ids))
    .where('status', '=', 'OPEN')
    .returning(['id', 'brandId', 'installerId'])
    .execute();
  const isDecision = status === 'APPROVED' || status === 'REJECTED';
  const changes = closed.map((row) => (isDecision ? changeTo(row, status) : changeTo(row, 'UPDATED', ['status'])));
  await logChanges(tx, actor, changes, now);
}

/** For projects that are being reversed or deleted: nothing is left to decide. */
export const closeRequestsOf = (tx: Tx, actor: Actor, projectIds: number[], now: Date): Promise<void> =>
  closeRequests(tx, actor, ['projectId', projectIds], { status: 'OBSOLETE' }, now);
