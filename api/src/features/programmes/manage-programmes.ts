import type { Actor } from '../../core/actor.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { checkProgramme } from './check-programme.ts';
import { readProgramme } from './programmes.ts';
import type { ProgrammeForm, ProgrammePatch, ProgrammeResource } from './schemas.ts';
import type { Programme } from './tables.ts';

const MOST_PROGRAMMES = 50;

/** The fields that decide what a project earns. */
const EARNING = ['rates', 'startsOn', 'endsOn', 'holdUnverified'];

/** Changes of a brand's programmes take turns, so that no two can claim one country. */
async function lockProgrammes(tx: Tx, brandId: number): Promise<Programme[]> {
  await tx.selectFrom('brands').select('id').where('id', '=', brandId).forNoKeyUpdate().execute();
  return tx.selectFrom('programmes').selectAll().where('brandId', '=', brandId).forNoKeyUpdate().execute();
}

const columnsOf = <Form extends ProgrammeForm>({ rates, levels, coinValue, ...form }: Form) => ({
  ...form,
  rates: JSON.stringify(rates),
  levels: JSON.stringify(levels),
  coinValue: coinValue && JSON.stringify(coinValue),
});

export async function addProgramme(
  tx: Tx,
  actor: Actor,
  brandId: number,
  form: ProgrammeForm,
  now: Date,
): Promise<ProgrammeResource> {
  const others = await lockProgrammes(tx, brandId);
  if (others.length >= MOST_PROGRAMMES) {
    throw new Problem(422, 'too_many_programmes', `A brand can have ${MOST_PROGRAMMES} programmes.`);
  }
  await checkProgramme(tx, form, others);
  const { id } = await tx
    .insertInto('programmes')
    .values({ ...columnsOf(form), brandId })
    .returning('id')
    .executeTakeFirstOrThrow();
  await tx
    .insertInto('programmeTerms')
    .values({ programmeId: id, version: 1, texts: '{}', publishedAt: now })
    .execute();
  await logChanges(tx, actor, [{ entity: 'PROGRAMME', entityId: id, action: 'CREATED', brandId }], now);
  return readProgramme(tx, actor, id);
}

export async function changeProgramme(
  tx: Tx,
  actor: Actor,
  { id, brandId }: Programme,
  patch: ProgrammePatch,
  now: Date,
): Promise<ProgrammeResource> {
  const programmes = await lockProgrammes(tx, brandId);
  const before = programmes.find((programme) => programme.id === id) as Programme;
  const others = programmes.filter((programme) => programme !== before);
  const { id: _id, ...after } = { ...before, ...patch };
  await checkProgramme(tx, after, others, before);

  const fields = changedFields(before, patch);
  const revision = before.revision + (fields.some((field) => EARNING.includes(field)) ? 1 : 0);
  await tx
    .updateTable('programmes')
    .set({ ...columnsOf(after), revision })
    .where('id', '=', id)
    .execute();
  await logChanges(tx, actor, [{ entity: 'PROGRAMME', entityId: id, action: 'UPDATED', fields, brandId }], now);
  return readProgramme(tx, actor, id);
}
