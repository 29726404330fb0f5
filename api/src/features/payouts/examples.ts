import type { Batch, DueSale, DueSummary, Payout } from './schemas.ts';

const amount = { amountMinor: 5000, currency: 'EUR' };
const createdAt = '2026-05-04T09:30:00.000Z';
const sale = {
  saleID: 31,
  campaign: { id: 2, name: 'Spring cashback' },
  partner: null,
  holder: 'Mia Brandt',
  maskedIban: 'DE•• •••• 3000',
  amount,
};

export const EXAMPLE_PAYER = { owner: 'Kelmora GmbH', iban: 'DE02120300000000202051', bic: 'BYLADEM1001' };
export const EXAMPLE_DUE: DueSale = { ...sale, approvedAt: createdAt, obstacle: null };
export const EXAMPLE_SUMMARY: DueSummary = { ready: [{ count: 1, total: amount }], held: 0, lastPayer: EXAMPLE_PAYER };

export const EXAMPLE_PAYOUT: Payout = {
  id: 9,
  reference: 'PAYOUT-9',
  batchID: 3,
  ...sale,
  status: 'PENDING',
  reason: null,
  executionDate: '2026-05-05',
  settledAt: null,
};

export const EXAMPLE_BATCH: Batch = {
  id: 3,
  status: 'OPEN',
  total: amount,
  count: 1,
  pending: 1,
  paid: 0,
  failed: 0,
  payer: { owner: EXAMPLE_PAYER.owner, maskedIban: 'DE•• •••• 2051' },
  executionDate: '2026-05-05',
  createdAt,
};
