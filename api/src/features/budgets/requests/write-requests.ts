import type { Updateable } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { type Change, logChanges } from '../../../core/change-log.ts';
import { inReachThroughBrand } from '../../../core/scope.ts';
import { publish } from '../../../core/webhooks.ts';
import type { Tx } from '../../../platform/database/db.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { notFound, Problem } from '../../../platform/problem.ts';
import type { Author } from '../add-funds.ts';
import type { RequestRow, RequestStatus } from '../tables.ts';

export const OPEN: RequestStatus[] = ['REQUESTED', 'APPROVED'];

/** Refuses one that has none of the statuses. Lock a request before its account. */
export async function lockRequest(tx: Tx, actor: Actor, id: number, statuses: RequestStatus[]): Promise<RequestRow> {
  const request = await tx
    .selectFrom('budgetRequests')
    .selectAll()
    .where('id', '=', id)
    .where(inReachThroughBrand(actor, 'budgetRequests.partnerId', 'budgetRequests.brandId'))
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!request) throw notFound('request');
  if (statuses.includes(request.status)) return request;
  throw new Problem(
    409,
    'wrong_request_status',
    `This cannot be done while the request's status is ${request.status}.`,
  );
}

export async function announce(
  tx: Tx,
  author: Author,
  { id, brandId, partnerId, version }: RequestRow,
  change: Pick<Change, 'action' | 'fields'>,
  now: Date,
): Promise<void> {
  await logChanges(tx, author, [{ ...change, entity: 'BUDGET_REQUEST', entityId: id, brandId, partnerId }], now);
  const type = change.action === 'CREATED' ? 'budget_request.created' : 'budget_request.updated';
  await publish(tx, [{ type, id, brandId, partnerId, version }], now);
}

/** Without a new status, it notes that the files change. */
export async function changeRequest(
  tx: Tx,
  author: Author,
  locked: RequestRow,
  change: Updateable<Tables['budgetRequests']>,
  now: Date,
): Promise<void> {
  const { status } = change;
  const version = locked.version + 1;
  await tx
    .updateTable('budgetRequests')
    .set({ ...change, version, updatedAt: now })
    .where('id', '=', locked.id)
    .execute();
  const action = status === 'APPROVED' || status === 'REJECTED' ? status : 'UPDATED';
  await announce(tx, author, { ...locked, version }, { action, fields: [status ? 'status' : 'files'] }, now);
}
