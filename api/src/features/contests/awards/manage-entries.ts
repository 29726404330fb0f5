import { sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { invalidInput, Problem } from '../../../platform/problem.ts';
import { checkProjectOpen } from '../../projects/reach.ts';
import { checkOpen, checkUnfinished, lockContest, ofKind, runsContests } from '../find-contests.ts';
import { logContest } from '../manage-contests.ts';
import { qualifies } from '../qualifying-projects.ts';
import { discardFiles } from './files.ts';
import { readEntry } from './find-entries.ts';
import type { Entry, NewEntry } from './schemas.ts';

export interface EntryKey {
  /** The contest's. */
  id: number;
  entryID: number;
}

const projectProblem = (status: number, code: string, detail: string): Problem =>
  new Problem(status, code, detail, [{ pointer: '/projectID', code, detail }]);

export async function submitEntry(tx: Tx, actor: Actor, contestId: number, form: NewEntry, now: Date): Promise<Entry> {
  const { projectID: projectId, name, installationType, description, fileIDs } = form;
  const contest = ofKind('AWARD', await lockContest(tx, actor, contestId, now));
  checkOpen(contest);
  const { installerId: partnerId } = await checkProjectOpen(tx, actor, projectId);
  const qualifying = tx.selectFrom('projects').select('id').where('id', '=', projectId).where(qualifies(contest));
  if (partnerId !== actor.partnerId || !(await qualifying.executeTakeFirst())) {
    const detail = "The project must be your own and registered, and have the award's panels and installation dates.";
    throw projectProblem(422, 'project_does_not_qualify', detail);
  }

  const { userId } = actor;
  const entry = await tx
    .insertInto('contestEntries')
    .values({ contestId, projectId, partnerId, userId, name, installationType, description, createdAt: now })
    .onConflict((conflict) => conflict.constraint('contest_entries_project').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!entry) throw projectProblem(409, 'project_already_entered', 'This project has been entered already.');

  const { numUpdatedRows } = await tx
    .updateTable('contestFiles')
    .set({ entryId: entry.id })
    .where('id', 'in', fileIDs)
    .where((where) => where.and({ contestId, userId }))
    .where('entryId', 'is', null)
    .where('size', 'is not', null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows < fileIDs.length) {
    const detail = 'Must be files that you uploaded for this award within a day, and that no entry has';
    throw invalidInput([{ pointer: '/fileIDs', code: 'unknown_file', detail }]);
  }
  await logContest(tx, actor, contest, { action: 'UPDATED', fields: ['entries'], partnerId }, now);
  return readEntry(tx, actor, contest, entry.id, now);
}

/** An installer may while the award is open. Staff always may, as when a customer objects to the photos. */
export async function removeEntry(tx: Tx, actor: Actor, { id, entryID }: EntryKey, now: Date): Promise<void> {
  const contest = await lockContest(tx, actor, id, now);
  const { installer } = await readEntry(tx, actor, contest, entryID, now);
  if (!runsContests(actor)) checkOpen(contest);
  await discardFiles(tx, sql`entry_id = ${entryID}`);
  await tx.deleteFrom('contestEntries').where('id', '=', entryID).execute();
  await logContest(tx, actor, contest, { action: 'UPDATED', fields: ['entries'], partnerId: installer.id }, now);
}

/** A juror has one rating for each entry. */
export async function rateEntry(
  tx: Tx,
  actor: Actor,
  { id, entryID: entryId }: EntryKey,
  stars: number | null,
  now: Date,
): Promise<Entry> {
  const contest = await lockContest(tx, actor, id, now);
  await readEntry(tx, actor, contest, entryId, now);
  checkUnfinished(contest);
  const own = { entryId, userId: actor.userId };
  await tx
    .deleteFrom('contestRatings')
    .where((where) => where.and(own))
    .execute();
  if (stars) {
    await tx
      .insertInto('contestRatings')
      .values({ ...own, stars })
      .execute();
  }
  await logContest(tx, actor, contest, { action: 'UPDATED', fields: ['ratings'] }, now);
  return readEntry(tx, actor, contest, entryId, now);
}
