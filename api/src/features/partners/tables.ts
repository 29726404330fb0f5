import type { Generated } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';

export type Approval = 'PENDING' | 'APPROVED' | 'REJECTED';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    partners: { id: Generated<number>; name: string; country: string; approval: Approval; createdAt: Date };
    /** A partner's relation with a brand. */
    partnerBrands: {
      partnerId: number;
      brandId: number;
      active: Generated<boolean>;
      tier: string | null;
      contractEnd: CalendarDate | null;
      certifiedUntil: CalendarDate | null;
      /** Installed in the last 12 months. */
      recentWatts: Generated<number>;
      lastProjectOn: CalendarDate | null;
      accountManagerId: number | null;
    };
  }
}
