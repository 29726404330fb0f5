import type { Tx } from '../../platform/database/db.ts';
import type { ProjectRow } from '../projects/tables.ts';

export async function settleCoins(
  _tx: Tx,
  _projects: ProjectRow[],
  _authorId: number | null,
  _now: Date,
): Promise<void> {}
