import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { queueInstallerMail } from '../certificates/installer-mail.ts';
import { TYPES } from '../projects/tables.ts';
import { rankedEntries } from './awards/find-entries.ts';
import { checkUnfinished, contestUrl, lockContest } from './find-contests.ts';
import { logContest } from './manage-contests.ts';
import { standings } from './sweepstakes/standings.ts';
import type { ContestRow } from './tables.ts';

interface Placing {
  category: string;
  position: number | null;
  partnerId: number;
  /** Who entered or joined. */
  userId: number;
  entryId?: number;
}

async function freezeAward(tx: Tx, contest: ContestRow): Promise<Placing[]> {
  const placings: Placing[] = [];
  for (const category of TYPES) {
    const entries = await rankedEntries(tx, contest, { installationType: category }).execute();
    if (entries.some(({ qualifies, ratingCount }) => qualifies && ratingCount === 0)) {
      throw new Problem(422, 'unrated_entries', 'Every entry needs a rating before the award can be finished.');
    }
    for (const { id, qualifies, position, partnerId, userId } of entries) {
      await tx.updateTable('contestEntries').set({ finalQualifies: qualifies }).where('id', '=', id).execute();
      placings.push({ category, position, partnerId, userId, entryId: id });
    }
  }
  return placings;
}

async function freezeSweepstake(tx: Tx, contest: ContestRow): Promise<Placing[]> {
  const rows = await standings(tx, contest).execute();
  for (const { partnerId, watts, projectCount, reachedAt } of rows) {
    await tx
      .updateTable('contestParticipants')
      .set({ finalWatts: watts, finalProjects: projectCount, finalReachedAt: reachedAt })
      .where('contestId', '=', contest.id)
      .where('partnerId', '=', partnerId)
      .execute();
  }
  return rows.map(({ region, position, partnerId, userId }) => ({ category: region, position, partnerId, userId }));
}

/** Fixes the ranking for good, gives out the prizes, and tells the winners. */
export async function finishContest(tx: Tx, config: Config, actor: Actor, id: number, now: Date): Promise<void> {
  const contest = await lockContest(tx, actor, id, now);
  checkUnfinished(contest);
  if (contest.status !== 'CLOSED') {
    throw new Problem(409, 'contest_not_closed', 'A contest is finished once it is published and past its last day.');
  }

  const placings = await (contest.kind === 'AWARD' ? freezeAward : freezeSweepstake)(tx, contest);
  for (const { position, userId, ...winner } of placings) {
    const prize = position && contest.prizes[position - 1];
    if (!prize) continue;
    await tx
      .insertInto('contestWinners')
      .values({ ...winner, contestId: id, position })
      .execute();
    await queueInstallerMail(
      tx,
      config,
      {
        ...{ brandId: contest.brandId, installerId: winner.partnerId, authorId: userId, about: `contest:${id}` },
        bundle: 'mail-contests',
        values: { contest: contest.name, position },
        write: (text) => ({
          subject: text('subject'),
          intro: text('intro'),
          facts: [
            [text('category'), winner.entryId ? text(winner.category) : winner.category],
            [text('prize'), prize.name],
          ],
          action: { label: text('open'), url: contestUrl(config, contest) },
        }),
      },
      now,
    );
  }
  await tx.updateTable('contests').set({ finishedAt: now }).where('id', '=', id).execute();
  await logContest(tx, actor, contest, { action: 'UPDATED', fields: ['status', 'winners'] }, now);
}
