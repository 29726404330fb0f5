import type { Actor } from '../../../core/actor.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { invalidInput, notFound, Problem } from '../../../platform/problem.ts';
import { type Answers, checkAnswers, missingAnswers } from '../../questions/questions.ts';
import { checkOpen, checkUnfinished, lockContest, ofKind, runsContests } from '../find-contests.ts';
import { logContest } from '../manage-contests.ts';
import type { Standing } from './schemas.ts';
import { findStandings } from './standings.ts';

/** Joins a sweepstake for the actor's company, or changes its answers. */
export async function takePart(tx: Tx, actor: Actor, contestId: number, given: Answers, now: Date): Promise<Standing> {
  const contest = ofKind('SWEEPSTAKE', await lockContest(tx, actor, contestId, now));
  checkOpen(contest);
  const answers = JSON.stringify(checkAnswers(contest.questions, given));
  const missing = missingAnswers(contest.questions, given);
  if (missing.length > 0) throw invalidInput(missing);

  const partnerId = actor.partnerId as number;
  const country = tx.selectFrom('partners').select('country').where('id', '=', partnerId);
  await tx
    .insertInto('contestParticipants')
    .values({ contestId, partnerId, userId: actor.userId, country, answers, joinedAt: now })
    .onConflict((conflict) => conflict.columns(['contestId', 'partnerId']).doUpdateSet({ answers }))
    .execute();
  await logContest(tx, actor, contest, { action: 'UPDATED', fields: ['participants'], partnerId }, now);

  const [own] = await findStandings(tx, actor, contest, { own: true, sortOrder: 'NAME_ASC' }).page(0, 1);
  if (!own) throw new Problem(422, 'no_region', 'The sweepstake no longer has a region for your country.');
  return own;
}

/** A company may leave while the sweepstake is open. Staff may take one out until it is finished. */
export async function removeParticipant(
  tx: Tx,
  actor: Actor,
  contestId: number,
  partnerId: number,
  now: Date,
): Promise<void> {
  const contest = await lockContest(tx, actor, contestId, now);
  (runsContests(actor) ? checkUnfinished : checkOpen)(contest);
  const removal = tx.deleteFrom('contestParticipants').where((where) => where.and({ contestId, partnerId }));
  if (!(await removal.returning('partnerId').executeTakeFirst())) throw notFound('participant');
  await logContest(tx, actor, contest, { action: 'UPDATED', fields: ['participants'], partnerId }, now);
}
