import { can, type Identity } from '../../core/actor.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { settleProjectsOfConsumer } from '../projects/settle-projects.ts';
import { consumerName, wholePerson } from './describe-consumer.ts';
import { isSameOwner, ownerNamesOf } from './same-owner.ts';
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

/** A warranty passes to somebody else only through the brand. Returns the record's `warrantedNames` after the change. */
async function checkSameOwner(
  tx: Tx,
  author: Identity,
  before: ConsumerRow,
  after: Pick<ConsumerRow, 'company' | 'person'>,
): Promise<string[] | null> {
  if (consumerName(before) === consumerName(after)) return before.warrantedNames;
  if (can(author, 'projects.manage')) return null;
  const owned = tx.selectFrom('projects').select('id').where('consumerId', '=', before.id);
  if (!(await owned.where('status', 'in', ['REGISTERED', 'INVALID']).executeTakeFirst())) return null;
  const warranted = before.warrantedNames ?? ownerNamesOf(before);
  if (isSameOwner(warranted, ownerNamesOf(after))) return warranted;
  const detail = 'This customer owns a registered project. For another owner, ask the brand for a change of owner.';
  throw new Problem(409, 'other_owner', detail);
}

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

  const warrantedNames = await checkSameOwner(tx, author, before, details);
  const update = tx.updateTable('consumers').where('id', '=', id);
  await update.set({ ...details, warrantedNames, searchText: searchTextOf(form), updatedAt: now }).execute();
  const change = { entity: 'CONSUMER', entityId: id, action: 'UPDATED', fields, partnerId: before.partnerId } as const;
  await logChanges(tx, author, [change], now);
  await settleProjectsOfConsumer(tx, author, id, now);
}
