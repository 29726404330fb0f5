import { lockCoins, wholeCoins, whyNotSpend } from '../features/coins/spend-coins.ts';
import { cancelVoucher, redeemCoins } from '../features/vouchers/redeem-coins.ts';
import type { VoucherRow } from '../features/vouchers/tables.ts';
import { payVouchers, useVoucher } from '../features/vouchers/use-vouchers.ts';
import { DAY_MS, later } from '../platform/clock.ts';
import { coinSpender, coinStaff } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

/** What becomes of the voucher of a period. Before these, the installer has too little volume to redeem. */
const FATES: Record<number, 'PAID' | 'CANCELLED' | 'USED'> = {
  6: 'PAID',
  7: 'PAID',
  8: 'CANCELLED',
  9: 'USED',
  10: 'USED',
};

/** Redeems a fifth of the Sydney installer's coins, if the programme lets it. */
async function redeemSome(world: DemoWorld, at: Date): Promise<VoucherRow | undefined> {
  const {
    tx,
    solar,
    sydneyInstaller: { partnerId },
  } = world;
  const standing = await lockCoins(tx, solar.id, partnerId, at);
  const coins = Math.ceil(wholeCoins(standing) / 50) * 10;
  if (whyNotSpend(standing, at, coins || 1).length > 0) return undefined;
  return redeemCoins(tx, await coinSpender(world, partnerId), { brandId: solar.id, partnerId }, coins, at);
}

/** Follows the projects of a period, since a ledger is written in the order of time. */
export async function seedVoucherPeriod(world: DemoWorld, period: number, start: Date): Promise<void> {
  const { tx, wholesalerId } = world;
  const day = (number: number): Date => later(start, number * DAY_MS);
  const fate = FATES[period];
  const voucher = fate && (await redeemSome(world, day(4)));
  if (!voucher) return;
  const { id, code, partnerId } = voucher;
  if (fate === 'CANCELLED') return cancelVoucher(tx, await coinSpender(world, partnerId), id, day(6));

  const staff = await coinStaff(world);
  const wholesaler = tx.selectFrom('distributors').select('id').where('partnerId', '=', wholesalerId);
  const { id: distributorID } = await wholesaler.executeTakeFirstOrThrow();
  await useVoucher(tx, staff, { code, distributorID, orderReference: `SO-${4100 + period * 37}` }, day(22));
  if (fate === 'PAID')
    await payVouchers(tx, staff, { voucherIDs: [id], paymentReference: `CN-${700 + period}` }, day(50));
}

/** Leaves a voucher for the distributor to check. */
export async function seedVouchers(world: DemoWorld): Promise<void> {
  await redeemSome(world, world.now);
}
