import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { asCoins } from '../ledger/amounts.ts';
import { coinsDue } from './coins-due.ts';
import { type Difference, findDifferences } from './differences.ts';
import { loadFacts, loadRules } from './load-facts.ts';
import { type Extent, findPending, SETTLED_AT_ONCE, settlePending, settlePendingCoins } from './pending.ts';
import type { Effect } from './schemas.ts';

/** A change of a programme, or of who is in it. */
export interface RuleChange<Result> {
  extent: Extent;
  write(tx: Tx): Promise<Result>;
}

const sumOf = (differences: Difference[]): number =>
  asCoins(Math.abs(differences.reduce((sum, { due, booked }) => sum + due - booked, 0)));

/** What the change would do to registered projects. It is tried and undone; the long part then holds no lock. */
export async function previewChange({ db, clock }: Platform, { extent, write }: RuleChange<unknown>): Promise<Effect> {
  const { pending, rules } = await inTransaction(db, async (tx) => {
    await sql`savepoint preview`.execute(tx);
    await write(tx);
    const pending = await findPending(tx, extent);
    const partnerIds = pending.map(({ partnerId }) => partnerId);
    const rules = await loadRules(tx, partnerIds);
    await sql`rollback to savepoint preview`.execute(tx);
    return { pending, rules };
  });

  const now = clock();
  const differences: Difference[] = [];
  for (const ids of batches(pending.map(({ projectId }) => projectId))) {
    const projects = await db.selectFrom('projects').selectAll().where('id', '=', anyOf(ids)).execute();
    const awards = (await loadFacts(db, projects, rules)).map((facts) => coinsDue(facts, now));
    differences.push(...(await findDifferences(db, awards)));
  }
  const grants = differences.filter(({ due, booked }) => due > booked);
  return {
    projects: new Set(differences.map(({ projectId }) => projectId)).size,
    partners: new Set(differences.map(({ account }) => account.partnerId)).size,
    granted: sumOf(grants),
    grantedExpired: sumOf(grants.filter(({ expiresAt }) => expiresAt && expiresAt <= now)),
    takenBack: sumOf(differences.filter(({ due, booked }) => due < booked)),
    inBackground: pending.length > SETTLED_AT_ONCE,
  };
}

/** Makes the change, and lets the coins follow: at once for a few projects, else by a job. */
export async function applyChange<Result>(
  platform: Platform,
  change: RuleChange<Result>,
  { authorID, takeBack = false }: { authorID: number; takeBack?: boolean },
): Promise<{ result: Result; effect: Effect }> {
  const effect = await previewChange(platform, change);
  if (effect.takenBack > 0 && !takeBack) {
    const detail = `This would take back ${effect.takenBack} coins that partners have earned. Confirm it with takeBack=true.`;
    throw new Problem(409, 'would_take_coins_back', detail);
  }
  const order = { ...change.extent, authorID };
  const result = await inTransaction(platform.db, async (tx) => {
    if (effect.inBackground) await enqueue(tx, settlePendingCoins, order);
    return change.write(tx);
  });
  if (!effect.inBackground) await settlePending(platform, order);
  return { result, effect };
}
