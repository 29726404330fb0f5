import type { Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tables } from '../../platform/database/tables.ts';

export const STATUSES = ['AVAILABLE', 'USED', 'PAID', 'EXPIRED', 'CANCELLED'] as const;
export type Status = (typeof STATUSES)[number];

declare module '../../platform/database/tables.ts' {
  interface Tables {
    vouchers: {
      id: Generated<number>;
      brandId: number;
      partnerId: number;
      programmeId: number;
      /** The entry that spent its coins. */
      entryId: number;
      /** Without hyphens. */
      code: string;
      coins: number;
      amount: number;
      currency: string;
      language: string;
      /** `AVAILABLE` holds only until `expiresAt`, whenever the job gets to write that down. */
      status: Status;
      validUntil: CalendarDate;
      expiresAt: Date;
      distributorId: number | null;
      usedAt: Date | null;
      orderReference: string | null;
      paidAt: Date | null;
      paymentReference: string | null;
      version: Generated<number>;
      createdAt: Date;
      updatedAt: Date;
    };
  }
}

export type VoucherRow = Selectable<Tables['vouchers']>;

export const statusAt = ({ status, expiresAt }: Pick<VoucherRow, 'status' | 'expiresAt'>, now: Date): Status =>
  status === 'AVAILABLE' && expiresAt <= now ? 'EXPIRED' : status;
