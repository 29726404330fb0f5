import type { ColumnType, Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Question } from '../questions/questions.ts';

export const REWARDS = ['CASHBACK', 'GIFT', 'COUPON', 'EXTENDED_WARRANTY', 'PREMIUM_REGISTRATION'] as const;
export type Reward = (typeof REWARDS)[number];

export const BENEFICIARIES = ['CONSUMER', 'TRADER'] as const;
export type Beneficiary = (typeof BENEFICIARIES)[number];

export const SALE_POINTS = ['OFFLINE', 'ONLINE'] as const;
export type SalePoint = (typeof SALE_POINTS)[number];

export const PRODUCT_NUMBERS = ['SERIAL', 'IMEI', 'EAN', 'COUPON'] as const;
export type ProductNumber = (typeof PRODUCT_NUMBERS)[number];

export const SALE_DOCUMENTS = [
  'INVOICE',
  'PRODUCT_LABEL',
  'PROOF_OF_SELLOUT',
  'PHOTO',
  'AFFIDAVIT',
  'MINUTES_OF_THE_CONSULTATION',
] as const;
export type SaleDocument = (typeof SALE_DOCUMENTS)[number];

declare module '../../platform/database/tables.ts' {
  interface Tables {
    campaigns: {
      id: Generated<number>;
      brandId: number;
      name: string;
      description: string | null;
      startsOn: CalendarDate;
      endsOn: CalendarDate | null;
      registerUntil: CalendarDate | null;
      countries: Generated<string[]>;
      tiers: Generated<string[]>;
      /** Without foreign keys: deleting an audience's only channel must not open the campaign to everyone. */
      channelIds: Generated<number[]>;
      partnerIds: Generated<number[]>;
      visibleForTraders: Generated<boolean>;
      visibleForConsumers: Generated<boolean>;
      registrable: Generated<boolean>;
      active: Generated<boolean>;
      archived: Generated<boolean>;
      salePoint: Generated<SalePoint | 'BOTH'>;
      /** Null for a campaign that only showrooms take part in. */
      reward: Reward | null;
      beneficiary: Generated<Beneficiary>;
      currency: Generated<string>;
      budgetMinor: number | null;
      warrantyMonths: number | null;
      requiredDocuments: Generated<SaleDocument[]>;
      productNumbers: Generated<ProductNumber[]>;
      questions: ColumnType<Question[], string | undefined, string>;
      terms: string | null;
    };
    campaignProducts: {
      campaignId: number;
      productId: number;
      kit: Generated<boolean>;
      /** Per piece: the cashback, or what another reward costs the budget. */
      amountMinor: Generated<number>;
      gift: string | null;
    };
    coupons: { id: Generated<number>; campaignId: number; code: string; saleId: number | null };
  }
}

export type CampaignRow = Selectable<Tables['campaigns']>;
