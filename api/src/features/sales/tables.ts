import type { ColumnType, Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Beneficiary, Reward, SalePoint } from '../campaigns/tables.ts';
import type { ShownAddress } from '../consumers/schemas.ts';
import type { Answers } from '../questions/questions.ts';
import type { SaleStatus } from './statuses.ts';

export const SALE_SOURCES = ['PARTNER', 'CONSUMER', 'STAFF', 'API'] as const;

export const CHECKS = ['DATES', 'PRODUCT', 'SERIAL', 'INVOICE', 'DOCUMENTS', 'COUPON', 'BUDGET'] as const;
export interface Check {
  code: (typeof CHECKS)[number];
  passed: boolean;
  /** The other sales with the same number or invoice. */
  saleIDs: number[];
}

export type ShippingAddress = ShownAddress & { name1: string; name2: string | null };

export interface Shipment {
  carrier: string;
  trackingNumber: string | null;
  trackingUrl: string | null;
  shippedAt: string;
}

type DefaultJson<Value> = ColumnType<Value, string | undefined, string>;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    sellers: {
      id: Generated<number>;
      partnerId: number;
      firstname: string;
      lastname: string;
      email: string | null;
      staffNumber: string | null;
    };
    sales: {
      id: Generated<number>;
      brandId: number;
      campaignId: number;
      /** Null if consumers registered the purchase themselves. */
      partnerId: number | null;
      /** Who started the registration. */
      userId: number;
      consumerId: number | null;
      externalId: string | null;
      source: (typeof SALE_SOURCES)[number];
      status: SaleStatus;
      statusReason: string | null;
      purchaseDate: CalendarDate | null;
      invoiceNumber: string | null;
      orderNumber: string | null;
      storeId: number | null;
      /** Outlives the store. A consumer may type the name of a shop that is not listed. */
      storeName: string | null;
      sellerId: number | null;
      salePoint: SalePoint | null;
      shippingAddress: ShippingAddress | null;
      answers: DefaultJson<Answers>;
      /** Set only if the consumer lives further from the store than the brand's limit. */
      distanceKm: number | null;
      stationarySaleConfirmed: Generated<boolean>;
      termsAcceptedAt: Date | null;
      /** Whether the consumer asked for it. */
      newsletter: Generated<boolean>;
      reward: Reward;
      beneficiary: Beneficiary;
      /** The sum of the items, frozen at submission. Money is owed only if `reward` is CASHBACK. */
      rewardMinor: Generated<number>;
      currency: string;
      warrantyUntil: CalendarDate | null;
      /** Whether it holds its numbers, its coupons and its share of the budget. */
      reserved: Generated<boolean>;
      checks: DefaultJson<Check[]>;
      shipment: Shipment | null;
      version: Generated<number>;
      createdAt: Date;
      updatedAt: Date;
      submittedAt: Date | null;
      approvedAt: Date | null;
    };
    saleItems: {
      id: Generated<number>;
      saleId: number;
      productId: number;
      quantity: number;
      serial: string | null;
      imei: string | null;
      ean: string | null;
      coupon: string | null;
      /** Per piece. */
      amountMinor: number;
      gift: string | null;
    };
    /** Where a consumer's cashback goes. */
    saleBankAccounts: { saleId: number; holder: string; iban: string; bic: string | null };
    saleMoves: {
      id: Generated<number>;
      saleId: number;
      fromStatus: SaleStatus;
      toStatus: SaleStatus;
      reason: string | null;
      /** Null for the automatic checks. */
      userId: number | null;
      createdAt: Date;
    };
    /** `number` is such as `SERIAL:AB123` or `IMEI:490154203237518`. */
    claimedNumbers: { campaignId: number; number: string; saleId: number };
  }
}

export type SaleRow = Selectable<Tables['sales']>;
export type Item = Omit<Selectable<Tables['saleItems']>, 'id' | 'saleId'>;

/** What a sale's files and mail are filed under. */
export const aboutSale = (id: number): string => `sale:${id}`;
