import type { Generated } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { ClaimStatus } from './statuses.ts';

export const CLAIM_KINDS = ['DEFECT', 'POWER_LOSS', 'DAMAGE', 'APPEARANCE', 'OTHER'] as const;

export const aboutClaim = (id: number): string => `claim:${id}`;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    claims: {
      id: Generated<number>;
      projectId: number;
      /** The one that was valid when the claim was made. */
      certificateId: number;
      kind: (typeof CLAIM_KINDS)[number];
      status: ClaimStatus;
      serials: string[];
      description: string;
      noticedOn: CalendarDate | null;
      authorId: number | null;
      createdAt: Date;
      updatedAt: Date;
    };
    /** A text, a change of status, or both. */
    claimMessages: {
      id: Generated<number>;
      claimId: number;
      authorId: number | null;
      fromBrand: boolean;
      /** Only staff see it. */
      internal: boolean;
      status: ClaimStatus | null;
      text: string | null;
      createdAt: Date;
    };
  }
}
