import type { Generated } from 'kysely';

/** An installer's proposal counts for that installer alone, until staff list it. */
export const DISTRIBUTOR_STATUSES = ['LISTED', 'PROPOSED', 'ARCHIVED'] as const;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    distributors: {
      id: Generated<number>;
      brandId: number;
      name: string;
      countries: string[];
      status: (typeof DISTRIBUTOR_STATUSES)[number];
      /** The company whose users act for it, if it has any. */
      partnerId: number | null;
      proposedById: number | null;
      createdAt: Date;
    };
    /** The installers for whom a distributor may register. */
    distributorInstallers: { distributorId: number; installerId: number };
    defaultDistributors: { installerId: number; brandId: number; distributorId: number };
  }
}
