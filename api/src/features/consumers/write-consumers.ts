import type { Identity } from '../../core/actor.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';
import { settleProjectsOfConsumer } from '../projects/settle-projects.ts';
import { wholePerson } from './describe-consumer.ts';
import { type ConsumerForm, typeOf } from './schemas.ts';
import type { ConsumerRow } from './tables.ts';

const detailsOf = (form: ConsumerForm) => ({
  type: typeOf(form),
  person: wholePerson(form.person),
  company: form.company || null,
  homepage: form.homepage || null,
  taxnumber: form.taxnumber || null,
  salestaxid: form.salestaxid || null,
  gln: form.gln || null,
  erpnumber: form.erpnumber || null,
  language: form.language ?? null,
});

/** It starts with the name that lists sort by. */
const searchTextOf = ({ company, person, erpnumber }: ConsumerForm): string =>
  fold([company, person?.lastname, person?.firstname, person?.email, person?.address?.city, erpnumber].join(' '));

/** Returns the ids of a batch of new consumers, in order. */
export async function createConsumers(
  tx: Tx,
  consumers: { partnerId: number | null; userId?: number; form: ConsumerForm }[],
  now: Date,
): Promise<number[]> {
  if (consumers.length === 0) return [];
  const rows = consumers.map(({ partnerId, userId, form }) => ({
    ...detailsOf(form),
    partnerId,
    userId,
    searchText: searchTextOf(form),
    createdAt: now,
    updatedAt: now,
  }));
  return (await tx.insertInto('consumers').values(rows).returning('id').execute()).map(({ id }) => id);
}

export const lockConsumer = (tx: Tx, id: number): Promise<ConsumerRow> =>
  tx.selectFrom('consumers').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirstOrThrow();

/** Replaces a consumer's details. The certificates of its projects follow. */
export async function replaceConsumer(
  tx: Tx,
  author: Identity,
  id: number,
  form: ConsumerForm,
  now: Date,
): Promise<void> {
  const before = await lockConsumer(tx, id);
  const details = detailsOf(form);
  const { person, ...others } = details;
  const fields = [...changedFields(before.person, person), ...changedFields(before, others)];
  if (fields.length === 0) return;

  const update = tx.updateTable('consumers').where('id', '=', id);
  await update.set({ ...details, searchText: searchTextOf(form), updatedAt: now }).execute();
  const change = { entity: 'CONSUMER', entityId: id, action: 'UPDATED', fields, partnerId: before.partnerId } as const;
  await logChanges(tx, author, [change], now);
  await settleProjectsOfConsumer(tx, author, id, now);
}
