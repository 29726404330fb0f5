import { type SaleStatus, statusesOf, TRANSITIONS } from './statuses.ts';
import type { SaleRow } from './tables.ts';

/** Only cashback and gifts are sent, so only they pass through the statuses of a transaction. */
export function nextStatusesOf({ status, reward }: Pick<SaleRow, 'status' | 'reward'>): SaleStatus[] {
  const isSent = reward === 'CASHBACK' || reward === 'GIFT';
  return TRANSITIONS[status].filter((next) => isSent || !statusesOf('APPROVED').includes(next));
}

/** Payout batches alone say what became of a cashback, and a gift is finished by its shipment. */
export function reviewerMovesOf(sale: Pick<SaleRow, 'status' | 'reward'>): SaleStatus[] {
  const isCashback = sale.reward === 'CASHBACK';
  if (sale.status === 'DRAFT' || (isCashback && sale.status === 'TRANSACTION_PROCESSING')) return [];
  return nextStatusesOf(sale).filter((next) =>
    isCashback ? !next.startsWith('TRANSACTION_') : next !== 'TRANSACTION_FINISHED',
  );
}
