import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';

export async function forgetDecisionReasons(tx: Tx, projectIds: number[]): Promise<void> {
  await tx
    .updateTable('projectCoins')
    .set({ decisionReason: null })
    .where('projectId', '=', anyOf(projectIds))
    .execute();
}
