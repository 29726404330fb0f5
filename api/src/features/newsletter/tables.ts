import type { Generated } from 'kysely';
import { DAY_MS } from '../../platform/clock.ts';

export const SUBSCRIPTION_SOURCES = ['FORM', 'ACCOUNT', 'SALE'] as const;
export const SUBSCRIPTION_STATUSES = ['PENDING', 'CONFIRMED', 'UNSUBSCRIBED'] as const;

export const CONFIRMATION_WINDOW_MS = DAY_MS;

export const aboutSubscription = (id: number): string => `newsletter:${id}`;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** An ended subscription stays, so that the brand's mailing program learns of the end. */
    newsletterSubscriptions: {
      id: Generated<number>;
      brandId: number;
      email: string;
      language: string;
      source: (typeof SUBSCRIPTION_SOURCES)[number];
      status: (typeof SUBSCRIPTION_STATUSES)[number];
      /** Of the link in the latest mail. Only the owner of the address has it. */
      confirmationHash: string | null;
      /** Staff put it into each newsletter. */
      unsubscribeToken: string;
      /** The privacy text that was linked when it was confirmed. */
      privacyUrl: string | null;
      requestedAt: Date;
      confirmedAt: Date | null;
      unsubscribedAt: Date | null;
    };
  }
}
