import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { endOfDay, startOfDay } from '../../platform/clock.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { discardFiles } from './awards/files.ts';
import { checkContest } from './check-contest.ts';
import { checkUnfinished, lockContest, ofKind } from './find-contests.ts';
import type { ContestFields, NewContest } from './schemas.ts';
import type { ContestRow } from './tables.ts';

const DEFAULTS = {
  image: null,
  published: false,
  installedFrom: null,
  installedTo: null,
  productIDs: [],
  prizes: [],
  regions: [],
  questions: [],
  rankingSize: 10,
};

/** They have no bearing on the result, so they can change after it. */
const PRESENTATION = ['name', 'slug', 'description', 'image', 'published', 'rankingSize'];

const newSecret = (): string => randomBytes(18).toString('base64url');

export function logContest(
  tx: Tx,
  actor: Actor,
  { id, brandId }: Pick<ContestRow, 'id' | 'brandId'>,
  change: Pick<Change, 'action' | 'fields' | 'partnerId'>,
  now: Date,
): Promise<void> {
  return logChanges(tx, actor, [{ entity: 'CONTEST', entityId: id, brandId, ...change }], now);
}

const columnsOf = ({ productIDs, prizes, regions, questions, ...plain }: ContestFields) => ({
  ...plain,
  opensAt: startOfDay(plain.startsOn, plain.timeZone),
  closesAt: endOfDay(plain.endsOn, plain.timeZone),
  productIds: productIDs,
  prizes: JSON.stringify(prizes),
  regions: JSON.stringify(regions),
  questions: JSON.stringify(questions),
});

async function productIdsOf(tx: Tx, brandId: number, { productIDs }: ContestFields): Promise<number[]> {
  const products = tx.selectFrom('products').select('id').where('brandId', '=', brandId);
  return (await products.where('id', '=', anyOf(productIDs)).execute()).map(({ id }) => id);
}

async function claimSlug(tx: Tx, slug: string, contestId: number): Promise<void> {
  const owner = await tx
    .insertInto('contestSlugs')
    .values({ slug, contestId })
    .onConflict((conflict) => conflict.column('slug').doUpdateSet({ slug }))
    .returning('contestId')
    .executeTakeFirstOrThrow();
  if (owner.contestId === contestId) return;
  const detail = `Another contest has, or had, the slug "${slug}".`;
  throw new Problem(409, 'slug_taken', detail, [{ pointer: '/slug', code: 'slug_taken', detail }]);
}

/** Returns its id. */
export async function addContest(tx: Tx, actor: Actor, brandId: number, form: NewContest, now: Date): Promise<number> {
  const { kind, ...fields } = { ...DEFAULTS, ...form };
  checkContest(kind, fields, await productIdsOf(tx, brandId, fields));
  const insert = tx.insertInto('contests').values({ ...columnsOf(fields), brandId, kind, pageSecret: newSecret() });
  const { id } = await insert.returning('id').executeTakeFirstOrThrow();
  await claimSlug(tx, fields.slug, id);
  await logContest(tx, actor, { id, brandId }, { action: 'CREATED' }, now);
  return id;
}

export async function changeContest(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: Partial<ContestFields>,
  now: Date,
): Promise<void> {
  const contest = await lockContest(tx, actor, id, now);
  const { id: _id, status: _status, productIds, ...kept } = contest;
  const before = { ...kept, productIDs: productIds };
  const changed = changedFields(before, patch);
  if (changed.some((name) => !PRESENTATION.includes(name))) checkUnfinished(contest);

  const fields = { ...before, ...patch };
  checkContest(contest.kind, fields, [...productIds, ...(await productIdsOf(tx, contest.brandId, fields))]);
  await claimSlug(tx, fields.slug, id);
  await tx.updateTable('contests').set(columnsOf(fields)).where('id', '=', id).execute();
  await logContest(tx, actor, contest, { action: 'UPDATED', fields: changed }, now);
}

export async function renewPageSecret(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const contest = ofKind('AWARD', await lockContest(tx, actor, id, now));
  await tx.updateTable('contests').set({ pageSecret: newSecret() }).where('id', '=', id).execute();
  await logContest(tx, actor, contest, { action: 'UPDATED', fields: ['rankingUrl'] }, now);
}

export async function deleteContest(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const contest = await lockContest(tx, actor, id, now);
  checkUnfinished(contest);
  const takingPart = tx.selectFrom(contest.kind === 'AWARD' ? 'contestEntries' : 'contestParticipants');
  if (await takingPart.select('partnerId').where('contestId', '=', id).limit(1).executeTakeFirst()) {
    throw new Problem(409, 'contest_in_use', 'Installers have taken part. Unpublish the contest instead.');
  }
  await discardFiles(tx, sql`contest_id = ${id}`);
  await tx.deleteFrom('contests').where('id', '=', id).execute();
  await logContest(tx, actor, contest, { action: 'DELETED' }, now);
}
