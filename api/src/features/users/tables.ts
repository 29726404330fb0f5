import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

export const SIGN_IN_CODES = ['OFF', 'EMAIL', 'SMS', 'APP'] as const;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A removed user's row is blanked, and keeps its id for the records that name it. */
    users: {
      id: Generated<number>;
      email: string | null;
      emailVerifiedAt: Date | null;
      passwordHash: string | null;
      firstname: string;
      lastname: string;
      phone: string | null;
      phoneVerifiedAt: Date | null;
      picture: string | null;
      language: string;
      signInCode: Generated<(typeof SIGN_IN_CODES)[number]>;
      roles: string[];
      partnerId: number | null;
      acceptedTerms: Generated<string[]>;
      termsAcceptedAt: Date | null;
      lastLoginAt: Date | null;
      createdAt: Date;
      removedAt: Date | null;
    };
    /** The brands that a member of staff works for. */
    userBrands: { userId: number; brandId: number };
  }
}

/** A user who was not removed. */
export type User = Selectable<Tables['users']> & { email: string };
