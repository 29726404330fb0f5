import { sql } from 'kysely';
import { ERASED } from '../../../core/erasure.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { discardFiles } from './files.ts';

/** The photos, videos and texts show somebody's home. The entries stay, with their ratings and prizes. */
export async function forgetEntries(tx: Tx, ids: number[]): Promise<void> {
  await discardFiles(tx, sql`entry_id = ${anyOf(ids)}`);
  const entries = tx.updateTable('contestEntries').where('id', '=', anyOf(ids));
  await entries.set({ name: ERASED, description: ERASED }).execute();
}
