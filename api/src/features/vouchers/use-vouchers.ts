import type { Actor } from '../../core/actor.ts';
import { brandInReach } from '../../core/scope.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { invalidInput, notFound, Problem } from '../../platform/problem.ts';
import { typedCode } from './codes.ts';
import { readVoucher, withIds } from './find-vouchers.ts';
import type { PaymentForm, UseForm, Voucher } from './schemas.ts';
import { statusAt } from './tables.ts';
import { changeVouchers, checkStatus, lockedVouchers } from './write-vouchers.ts';

/** The role alone is not enough: the brand pays only those whom it has listed as its distributors. */
async function findByCode(db: Db, actor: Actor, code: string) {
  const listed = db.selectFrom('distributors').select(['id', 'brandId']).where('status', '=', 'LISTED');
  const own = actor.partnerId ? await listed.where('partnerId', '=', actor.partnerId).execute() : undefined;
  if (own?.length === 0) throw new Problem(422, 'not_a_distributor', 'Your company is not listed as a distributor.');

  const voucher = await db
    .selectFrom('vouchers')
    .select(['id', 'brandId'])
    .where('code', '=', typedCode(code))
    .where(brandInReach(actor, 'brandId'))
    .executeTakeFirst();
  const ownId = own?.find(({ brandId }) => brandId === voucher?.brandId)?.id;
  if (!voucher || (own && !ownId)) throw new Problem(404, 'unknown_voucher', 'No voucher has this code.');
  return { id: voucher.id, ownId };
}

/** A distributor does not learn which competitor accepted the voucher, or for what. */
export async function checkVoucher(db: Db, actor: Actor, code: string, now: Date): Promise<Voucher> {
  const { id, ownId } = await findByCode(db, actor, code);
  const voucher = await readVoucher(db, withIds([id]), id, now);
  if (!ownId || !voucher.distributor || voucher.distributor.id === ownId) return voucher;
  return { ...voucher, status: 'USED', distributor: null, orderReference: null, paidAt: null, paymentReference: null };
}

export async function useVoucher(tx: Tx, actor: Actor, form: UseForm, now: Date): Promise<Voucher> {
  const { id, ownId } = await findByCode(tx, actor, form.code);
  const distributor = await tx
    .selectFrom('distributors')
    .select(['id', 'brandId', 'partnerId'])
    .where('id', '=', ownId ?? form.distributorID ?? 0)
    .where('status', '=', 'LISTED')
    .forKeyShare()
    .executeTakeFirst();
  const voucher = await lockedVouchers(tx).where('id', '=', id).executeTakeFirstOrThrow();
  if (distributor?.brandId !== voucher.brandId || distributor.id !== (form.distributorID ?? ownId)) {
    const detail = 'Must be a listed distributor of the brand that you may act for';
    throw invalidInput([
      { pointer: '/distributorID', code: form.distributorID ? 'unknown_distributor' : 'required', detail },
    ]);
  }
  checkStatus(voucher.id, statusAt(voucher, now), 'AVAILABLE');
  if (distributor.partnerId === voucher.partnerId) {
    throw new Problem(422, 'own_voucher', 'A company cannot accept its own voucher.');
  }
  const use = { distributorId: distributor.id, usedAt: now, orderReference: form.orderReference || null };
  await changeVouchers(tx, actor, [voucher], { ...use, status: 'USED' }, now);
  return readVoucher(tx, withIds([id]), id, now);
}

/** All of them or none, so that what is recorded is what was transferred. */
export async function payVouchers(tx: Tx, actor: Actor, form: PaymentForm, now: Date): Promise<void> {
  const inReach = lockedVouchers(tx).where(brandInReach(actor, 'brandId'));
  const vouchers = await inReach.where('id', 'in', form.voucherIDs).execute();
  if (vouchers.length < new Set(form.voucherIDs).size) throw notFound('voucher');
  for (const voucher of vouchers) checkStatus(voucher.id, statusAt(voucher, now), 'USED');
  const payment = { paidAt: now, paymentReference: form.paymentReference || null };
  await changeVouchers(tx, actor, vouchers, { ...payment, status: 'PAID' }, now);
}
