import { ERASED } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { forgetPapers } from '../attachments/forget-papers.ts';
import { aboutClaim } from './tables.ts';

/** What people wrote and uploaded goes. Kinds, serials and statuses stay. */
export async function forgetClaims(tx: Tx, ids: number[], now: Date): Promise<void> {
  await tx.updateTable('claims').set({ description: ERASED, updatedAt: now }).where('id', '=', anyOf(ids)).execute();
  const messages = tx.updateTable('claimMessages').where('claimId', '=', anyOf(ids));
  await messages.set({ text: ERASED }).where('text', 'is not', null).execute();
  for (const id of ids) await forgetPapers(tx, aboutClaim(id));
}
