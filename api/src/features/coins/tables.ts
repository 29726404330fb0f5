import type { Generated, Selectable } from 'kysely';
import type { Json, Tables } from '../../platform/database/tables.ts';

/** Those that settling a project writes. Their sum is what the project has earned. */
export const PROJECT_CAUSES = ['EARNED', 'CORRECTED', 'TAKEN_BACK'] as const;
export const COIN_CAUSES = [
  ...PROJECT_CAUSES,
  'OPENING_BALANCE',
  'MANUAL',
  'REDEMPTION',
  'CONVERSION',
  'REFUND',
  'EXPIRY',
] as const;
export type CoinCause = (typeof COIN_CAUSES)[number];

export const COIN_STATUSES = ['GRANTED', 'HELD', 'INVALID', 'FAILED', 'NOT_TRIGGERED'] as const;
export type CoinStatus = (typeof COIN_STATUSES)[number];

/** Why a project earns nothing, and the status that this gives it. */
export const REASONS = {
  PRODUCT_DOES_NOT_PARTICIPATE: 'INVALID',
  REGISTRATION_DATE_INVALID: 'INVALID',
  INSTALLATION_DATE_INVALID: 'INVALID',
  INSTALLER_COUNTRY_INVALID: 'INVALID',
  CAMPAIGN_ITEM_WITH_VALIDATION_ERRORS: 'INVALID',
  CAMPAIGN_ITEM_CANCELLED_BY_SYSTEM: 'INVALID',
  WATTAGE_NOT_FOUND: 'FAILED',
  CAMPAIGN_PRODUCT_NOT_FOUND: 'FAILED',
  CAMPAIGN_PRODUCT_HAS_NO_VALUE: 'FAILED',
  NO_BUSINESS_RELATION_FOUND: 'FAILED',
  UNKNOWN: 'FAILED',
  CAMPAIGN_ITEM_NOT_TRIGGERED: 'NOT_TRIGGERED',
  CAMPAIGN_ITEM_INVALID: 'NOT_TRIGGERED',
} as const satisfies Record<string, CoinStatus>;
export type Reason = keyof typeof REASONS;

export const DECISIONS = ['RELEASED', 'REFUSED'] as const;
export type Decision = (typeof DECISIONS)[number];

/** A project's panels of one product. */
export interface Line {
  productID: number;
  model: string;
  family: string | null;
  /** Of all of them; null if the catalog had no wattage. */
  watts: number | null;
  /** Of those with a serial that no delivery has. */
  unverifiedWatts: number;
  /** Null if no rate covers them. */
  coinsPerKw: number | null;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** How each project that is no draft was last settled. */
    projectCoins: {
      projectId: number;
      brandId: number;
      partnerId: number;
      programmeId: number | null;
      /** The programme's, at that time. */
      revision: number | null;
      status: CoinStatus;
      reason: Reason | null;
      /** In thousandths, like `held`. */
      amount: number;
      held: number;
      /** What staff decided about held coins. */
      decision: Decision | null;
      decisionReason: string | null;
      lines: Json<Line[]>;
      expiresAt: Date | null;
      /** What it adds to the partner's volume, and when. */
      watts: number;
      countedAt: Date;
    };
    programmeLevels: {
      programmeId: number;
      partnerId: number;
      /** The year of the lock. */
      year: number;
      /** Registered in the year before. */
      watts: number;
      earnedLevel: string | null;
      setByHand: Generated<boolean>;
      /** The code of the level that holds. */
      level: string | null;
    };
    /** The warnings that were mailed, each by how many days before the expiry it was due. */
    expiryWarnings: { accountId: number; expiresAt: Date; days: number };
  }
}

export type Award = Selectable<Tables['projectCoins']>;
