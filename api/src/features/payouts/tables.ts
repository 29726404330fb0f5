import type { Generated } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';

export const PAYOUT_STATUSES = ['PENDING', 'PAID', 'FAILED', 'CANCELLED'] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

declare module '../../platform/database/tables.ts' {
  interface Tables {
    payoutBatches: {
      id: Generated<number>;
      brandId: number;
      currency: string;
      payerName: string;
      payerIban: string;
      payerBic: string | null;
      executionDate: CalendarDate;
      authorId: number;
      createdAt: Date;
    };
    /** One transfer. It holds a copy of all that the file says, so that no later change alters the file. */
    payouts: {
      id: Generated<number>;
      batchId: number;
      saleId: number;
      /** Null if a consumer is paid. */
      partnerId: number | null;
      amountMinor: number;
      /** With `iban` and `bic`, null once the consumer is erased. */
      holder: string | null;
      iban: string | null;
      bic: string | null;
      remittance: string;
      status: PayoutStatus;
      reason: string | null;
      settledAt: Date | null;
    };
  }
}
