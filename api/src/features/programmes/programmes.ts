import { sql } from 'kysely';
import type { Identity } from '../../core/actor.ts';
import { brandInReach } from '../../core/scope.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { Programme } from './tables.ts';

export const allProgrammes = (db: Db): Promise<Programme[]> =>
  db.selectFrom('programmes').selectAll().orderBy('id').execute();

export const getProgramme = (db: Db, id: number): Promise<Programme> =>
  db.selectFrom('programmes').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export const programmesInReach = (db: Db, actor: Identity) =>
  db
    .selectFrom('programmes')
    .innerJoin('brands', 'brands.id', 'programmes.brandId')
    .selectAll('programmes')
    .select('brands.slug as brand')
    .where(brandInReach(actor, 'programmes.brandId'))
    .orderBy('programmes.id');

export async function readProgramme(db: Db, actor: Identity, id: number): Promise<Programme & { brand: string }> {
  const programme = await programmesInReach(db, actor).where('programmes.id', '=', id).executeTakeFirst();
  if (!programme) throw notFound('programme');
  return programme;
}

/** The programme of the brand that the partner is a member of today. */
export const programmeOfPartner = (db: Db, brandId: number, partnerId: number): Promise<Programme | undefined> =>
  db
    .selectFrom('programmes')
    .innerJoin('programmeMembers as member', 'member.programmeId', 'programmes.id')
    .selectAll('programmes')
    .where('member.partnerId', '=', partnerId)
    .where('member.brandId', '=', brandId)
    .executeTakeFirst();

/** Gives a brand that has no programme the two presets. */
export async function addPresetProgrammes(tx: Tx, brandId: number): Promise<void> {
  await sql`select add_preset_programmes(${brandId})`.execute(tx);
}
