import type { Db, Tx } from '../../platform/database/db.ts';
import { invalidInput } from '../../platform/problem.ts';

/** Includes a partner in a programme whatever its country and tier, excludes it from all, or leaves it to those two. */
export async function chooseProgramme(
  tx: Tx,
  { brandId, partnerId }: { brandId: number; partnerId: number },
  { membership, programmeID = 0 }: { membership: 'AUTOMATIC' | 'INCLUDED' | 'EXCLUDED'; programmeID?: number },
): Promise<void> {
  if (membership === 'AUTOMATIC') {
    await tx.deleteFrom('programmeChoices').where('partnerId', '=', partnerId).where('brandId', '=', brandId).execute();
    return;
  }
  const programmeId = membership === 'INCLUDED' ? programmeID : null;
  const running = tx.selectFrom('programmes').select('id').where('brandId', '=', brandId).where('active', '=', true);
  if (programmeId !== null && !(await running.where('id', '=', programmeId).executeTakeFirst())) {
    throw invalidInput([
      { pointer: '/programmeID', code: 'required', detail: 'Must be an active programme of the brand' },
    ]);
  }
  await tx
    .insertInto('programmeChoices')
    .values({ brandId, partnerId, programmeId })
    .onConflict((conflict) => conflict.columns(['partnerId', 'brandId']).doUpdateSet({ programmeId }))
    .execute();
}

export async function rememberWelcome(db: Db, programmeId: number, userId: number): Promise<void> {
  await db
    .insertInto('programmeWelcomes')
    .values({ programmeId, userId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
