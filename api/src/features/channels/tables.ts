import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A brand's named group of partners. */
    channels: { id: Generated<number>; brandId: number; name: string; description: string | null };
    channelPartners: { channelId: number; partnerId: number };
  }
}
