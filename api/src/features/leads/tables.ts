import type { Generated } from 'kysely';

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
    };
  }
}
