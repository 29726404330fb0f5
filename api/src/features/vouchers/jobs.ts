import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { sendVoucher } from './voucher-mail.ts';
import { changeVouchers, lockedVouchers } from './write-vouchers.ts';

async function expireDueVouchers(tx: Tx, now: Date): Promise<void> {
  const due = await lockedVouchers(tx).where('status', '=', 'AVAILABLE').where('expiresAt', '<=', now).execute();
  await changeVouchers(tx, null, due, { status: 'EXPIRED' }, now);
}

/** A voucher is void from its last midnight on, with or without this job, which tells webhooks and `updatedSince`. */
export const expireVouchers: Job<void> = {
  name: 'expire-vouchers',
  schedule: '3 * * * *',
  run: ({ db, clock }) => inTransaction(db, (tx) => expireDueVouchers(tx, clock())),
};

export const voucherJobs: Job[] = [sendVoucher, expireVouchers];
