import type { Selectable } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { brandInReach } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { detach } from '../attachments/attachments.ts';
import { checkAudience, NOBODY } from '../audiences/audience.ts';
import { audienceColumns, audienceOf } from '../audiences/stored-audience.ts';
import { queueConfirmationRequests } from './jobs.ts';
import type { AgreementPatch, NewAgreement } from './schemas.ts';
import { aboutVersion } from './tables.ts';

export type AgreementRow = Selectable<Tables['agreements']>;

export const entry = ({ id, brandId }: AgreementRow, action: Change['action'], fields?: string[]): Change => ({
  entity: 'AGREEMENT',
  entityId: id,
  action,
  fields,
  brandId,
});

export async function lockAgreement(tx: Tx, actor: Actor, id: number): Promise<AgreementRow> {
  const own = tx.selectFrom('agreements').selectAll().where(brandInReach(actor, 'brandId'));
  const agreement = await own.where('id', '=', id).forUpdate().executeTakeFirst();
  if (!agreement) throw notFound('agreement');
  return agreement;
}

/** Its text is the draft of version 1. Returns its id. */
export async function addAgreement(
  tx: Tx,
  actor: Actor,
  brandId: number,
  form: NewAgreement,
  now: Date,
): Promise<number> {
  const audience = { ...NOBODY, ...form.audience };
  await checkAudience(tx, brandId, audience);
  const insert = tx.insertInto('agreements').values({ brandId, title: form.title, ...audienceColumns(audience) });
  const agreement = await insert.returningAll().executeTakeFirstOrThrow();
  await tx.insertInto('agreementVersions').values({ agreementId: agreement.id, number: 1, text: form.text }).execute();
  await logChanges(tx, actor, [entry(agreement, 'CREATED')], now);
  return agreement.id;
}

export async function changeAgreement(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: AgreementPatch,
  now: Date,
): Promise<void> {
  const agreement = await lockAgreement(tx, actor, id);
  const before = { ...agreement, audience: audienceOf(agreement) };
  const audience = { ...before.audience, ...patch.audience };
  await checkAudience(tx, agreement.brandId, audience, before.audience);
  const { title, archived } = patch;
  await tx
    .updateTable('agreements')
    .set({ title, archived, ...audienceColumns(audience) })
    .where('id', '=', id)
    .execute();
  await logChanges(tx, actor, [entry(agreement, 'UPDATED', changedFields(before, { ...patch, audience }))], now);
  await queueConfirmationRequests(tx);
}

export async function deleteAgreement(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const agreement = await lockAgreement(tx, actor, id);
  const versions = await tx
    .selectFrom('agreementVersions')
    .select(['id', 'publishedAt'])
    .where('agreementId', '=', id)
    .execute();
  if (versions.some(({ publishedAt }) => publishedAt)) {
    throw new Problem(409, 'agreement_published', 'This agreement has been published. Archive it instead.');
  }
  for (const version of versions) await detach(tx, aboutVersion(version.id));
  await tx.deleteFrom('agreements').where('id', '=', id).execute();
  await logChanges(tx, actor, [entry(agreement, 'DELETED')], now);
}
