import type { Debt, Voucher } from './schemas.ts';

export const CODE = '7KQ4-M2XD-9TRB';

export const VOUCHER: Voucher = {
  id: 12,
  code: CODE,
  status: 'AVAILABLE',
  value: { amountMinor: 20_000, currency: 'AUD' },
  coins: 40,
  validUntil: '2027-05-04',
  partner: { id: 41, name: 'Example Solar' },
  brand: 'example',
  programme: { id: 1, name: 'Select Pacific' },
  distributor: null,
  usedAt: null,
  orderReference: null,
  paidAt: null,
  paymentReference: null,
  version: 1,
  createdAt: '2026-05-04T09:30:00.000Z',
  updatedAt: '2026-05-04T09:30:00.000Z',
};

const distributor = { id: 3, name: 'Example Wholesale' };
const [usedAt, paidAt] = ['2026-06-01T02:10:00.000Z', '2026-06-30T05:00:00.000Z'];

export const CANCELLED: Voucher = { ...VOUCHER, status: 'CANCELLED', version: 2 };
export const USED: Voucher = { ...VOUCHER, status: 'USED', distributor, usedAt, version: 2, updatedAt: usedAt };
export const PAID: Voucher = { ...USED, status: 'PAID', paidAt, version: 3, updatedAt: paidAt };
export const DEBT: Debt = { distributor, owed: VOUCHER.value, voucherIDs: [12], oldestUsedAt: usedAt };
