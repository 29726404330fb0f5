import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput } from '../../platform/problem.ts';
import { levelYear } from '../programmes/calendar.ts';
import { chooseProgramme } from '../programmes/membership.ts';
import { levelNamed, lockLevels } from './levels.ts';
import type { Holder } from './read-account.ts';
import type { MembershipForm } from './schemas.ts';
import { refusal } from './spend-coins.ts';

const logChange = (tx: Tx, actor: Actor, { brand, partnerId }: Holder, field: string, now: Date): Promise<void> =>
  logChanges(
    tx,
    actor,
    [{ entity: 'COINS', entityId: partnerId, action: 'UPDATED', fields: [field], partnerId, brandId: brand.id }],
    now,
  );

/** It holds until the next lock. Without a choice, the level that the volume has earned holds again. */
export async function setLevel(
  tx: Tx,
  actor: Actor,
  holder: Holder,
  choice: { level: string | null } | undefined,
  now: Date,
): Promise<void> {
  const { programme, partnerId } = holder;
  if (!programme) throw refusal('NOT_A_MEMBER');
  if (choice?.level && !levelNamed(programme, choice.level)) {
    throw invalidInput([{ pointer: '/level', code: 'unknown_code', detail: 'The programme has no such level' }]);
  }
  await lockLevels(tx, [{ programme, partnerId }], now);
  await tx
    .updateTable('programmeLevels')
    .set({ setByHand: choice !== undefined, level: choice ? choice.level : sql`earned_level` })
    .where('partnerId', '=', partnerId)
    .where('programmeId', '=', programme.id)
    .where('year', '=', levelYear(programme, now))
    .execute();
  await logChange(tx, actor, holder, 'level', now);
}

export async function setMembership(
  tx: Tx,
  actor: Actor,
  holder: Holder,
  form: MembershipForm,
  now: Date,
): Promise<void> {
  await chooseProgramme(tx, { brandId: holder.brand.id, partnerId: holder.partnerId }, form);
  await logChange(tx, actor, holder, 'membership', now);
}
