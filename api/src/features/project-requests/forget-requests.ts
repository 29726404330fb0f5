import { ERASED } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { forgetPapers } from '../attachments/forget-papers.ts';
import { aboutRequest } from './tables.ts';

/** What people wrote and uploaded goes. A request to make one of the erased consumers the owner is closed. */
export async function forgetRequests(tx: Tx, ids: number[], consumerIds: number[], now: Date): Promise<void> {
  const requests = tx.updateTable('projectRequests').where('id', '=', anyOf(ids));
  await requests.set({ reason: ERASED, answer: null, updatedAt: now }).execute();
  await requests
    .set({ status: 'WITHDRAWN', closedAt: now })
    .where('status', '=', 'OPEN')
    .where('consumerId', '=', anyOf(consumerIds))
    .execute();
  for (const id of ids) await forgetPapers(tx, aboutRequest(id));
}
