import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { spokenIn } from '../../core/languages.ts';
import { addToDate, endOfDay } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { Holder } from '../budgets/holder.ts';
import { giveCoinsBack, lockCoins, spendCoins } from '../coins/spend-coins.ts';
import { dayIn } from '../programmes/calendar.ts';
import { newCode } from './codes.ts';
import { heldBy } from './find-vouchers.ts';
import { statusAt, type VoucherRow } from './tables.ts';
import { type Author, announce, changeVouchers, checkStatus, lockedVouchers } from './write-vouchers.ts';

/** That of the partner's user who redeems or, for staff and programs, that of the partner's country. */
async function languageFor(tx: Tx, { userId }: Author, partnerId: number): Promise<string> {
  const { country, language, email } = await tx
    .selectFrom('partners')
    .leftJoin('users', (join) => join.onRef('users.partnerId', '=', 'partners.id').on('users.id', '=', userId))
    .select(['partners.country', 'users.language', 'users.email'])
    .where('partners.id', '=', partnerId)
    .executeTakeFirstOrThrow();
  return email && language ? language : spokenIn(country);
}

/** Spends whole coins on a voucher, whose value and last day are fixed from then on. */
export async function redeemCoins(
  tx: Tx,
  author: Author,
  { brandId, partnerId }: Holder,
  coins: number,
  now: Date,
): Promise<VoucherRow> {
  const locked = await lockCoins(tx, brandId, partnerId, now);
  const { programme } = locked;
  if (programme.reward !== 'VOUCHER') {
    throw new Problem(422, 'other_reward', "This programme's coins are converted to marketing budget.");
  }
  // The entry and the voucher name each other, and an entry cannot be changed afterwards.
  const nextId = sql<number>`nextval(pg_get_serial_sequence('vouchers', 'id'))`.as('id');
  const { id } = await tx.selectNoFrom(nextId).executeTakeFirstOrThrow();
  const spending = { coins, cause: 'REDEMPTION', subject: 'VOUCHER', subjectId: id } as const;
  const { entry, value } = await spendCoins(tx, locked, spending, author.userId, now);

  const validUntil = addToDate(dayIn(programme, now), { months: programme.voucherMonths });
  const voucher = await tx
    .insertInto('vouchers')
    .values({
      id,
      brandId,
      partnerId,
      programmeId: programme.id,
      entryId: entry.id,
      code: newCode(),
      coins,
      amount: value.amountMinor,
      currency: value.currency,
      language: await languageFor(tx, author, partnerId),
      status: 'AVAILABLE',
      validUntil,
      expiresAt: endOfDay(validUntil, programme.timeZone),
      createdAt: now,
      updatedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, author, [voucher], undefined, now);
  return voucher;
}

/** Voids an available voucher and returns its coins. */
export async function cancelVoucher(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const voucher = await lockedVouchers(tx).where(heldBy(actor).includes).where('id', '=', id).executeTakeFirst();
  if (!voucher) throw notFound('voucher');
  checkStatus(voucher.id, statusAt(voucher, now), 'AVAILABLE');
  await giveCoinsBack(tx, voucher.entryId, actor.userId, now);
  await changeVouchers(tx, actor, [voucher], { status: 'CANCELLED' }, now);
}
