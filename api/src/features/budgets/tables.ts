import type { Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tables } from '../../platform/database/tables.ts';

export const CAUSES = [
  'CONVERSION',
  'SUPPORT_FUND',
  'GRANT',
  'CORRECTION',
  'RESERVATION',
  'RELEASE',
  'PAYOUT',
] as const;
export type Cause = (typeof CAUSES)[number];

export const REQUEST_STATUSES = ['REQUESTED', 'APPROVED', 'SETTLED', 'REJECTED', 'WITHDRAWN'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const ACTIVITIES = ['ADVERTISING', 'ONLINE', 'EVENT', 'PRINT', 'BRANDING', 'TRAINING', 'OTHER'] as const;

/** The `subject` of the entries that a request causes. */
export const BUDGET_REQUEST = 'BUDGET_REQUEST';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    budgetRequests: {
      id: Generated<number>;
      brandId: number;
      partnerId: number;
      authorId: number;
      title: string;
      activity: (typeof ACTIVITIES)[number];
      description: string | null;
      activityDate: CalendarDate | null;
      status: RequestStatus;
      currency: string;
      requested: number;
      approved: number | null;
      paid: number | null;
      /** The entry that took the approved amount from the balance. */
      reservationId: number | null;
      approvedAt: Date | null;
      approvalNote: string | null;
      closedAt: Date | null;
      closingNote: string | null;
      version: Generated<number>;
      createdAt: Date;
      updatedAt: Date;
    };
    /** What an account has had under a name, so that a repeat books only the difference. */
    budgetGrants: { accountId: number; cause: Cause; name: string; amount: number };
  }
}

export type RequestRow = Selectable<Tables['budgetRequests']>;
