import type { Generated } from 'kysely';

export const LEAD_STATUSES = ['NEW', 'CONTACTED', 'WON', 'LOST'] as const;
export const MESSAGE_KINDS = ['NOTE', 'REPLY'] as const;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    leads: {
      id: Generated<number>;
      brandId: number;
      storeId: number;
      productId: number | null;
      salutation: string;
      firstname: string;
      lastname: string;
      email: string;
      phone: string | null;
      message: string;
      language: string;
      privacyAcceptedAt: Date;
      /** The privacy text that was linked at the time. */
      privacyUrl: string | null;
      createdAt: Date;
      status: Generated<(typeof LEAD_STATUSES)[number]>;
      /** Counts only while that user may answer the store's leads: read it through `leadsWithContext`. */
      assigneeId: number | null;
      /** The first reply or change of status. */
      respondedAt: Date | null;
      remindedAt: Date | null;
      version: Generated<number>;
      updatedAt: Generated<Date>;
    };
    leadMessages: {
      id: Generated<number>;
      leadId: number;
      kind: (typeof MESSAGE_KINDS)[number];
      authorId: number | null;
      text: string;
      createdAt: Date;
    };
  }
}
