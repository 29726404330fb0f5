import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

/** The unit of an account that holds coins. Any other unit is a currency's code. */
export const COIN = 'COIN';

/** The one cause that the ledger writes by itself. Every other is named by the feature that posts it. */
export const EXPIRY = 'EXPIRY';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    ledgerAccounts: {
      id: Generated<number>;
      brandId: number;
      partnerId: number;
      unit: string;
      /** Set for coins, null for money. */
      programmeId: number | null;
      /** In thousandths of a coin, or in the currency's smallest unit. */
      balance: Generated<number>;
      /** The number of its entries. */
      version: Generated<number>;
      /** From this instant on, its entries of expiry may be out of date. */
      nextExpiryAt: Date | null;
    };
    ledgerEntries: {
      id: Generated<number>;
      accountId: number;
      /** Counts the account's entries, from 1. */
      position: number;
      amount: number;
      /** The account's, after this entry. */
      balance: number;
      cause: string;
      /** The kind and id of the record that it is about, such as `PROJECT` and 12. */
      subject: string | null;
      subjectId: number | null;
      /** When the amount lapses that this entry grants, corrects or lets expire. */
      expiresAt: Date | null;
      /** Set on a spend, and to the same instant on the entry that undoes it. */
      spentAt: Date | null;
      undoesId: number | null;
      /** Null for a job or a command. */
      authorId: number | null;
      createdAt: Date;
    };
    ledgerNotes: { entryId: number; note: string };
  }
}

export type Account = Selectable<Tables['ledgerAccounts']>;
export type AccountKey = Pick<Account, 'brandId' | 'partnerId' | 'unit' | 'programmeId'>;
export type Entry = Selectable<Tables['ledgerEntries']>;

/** Why an amount moves. */
export interface Occasion<Cause extends string = string> {
  cause: Cause;
  subject?: string | null;
  subjectId?: number | null;
  /** A person's words. They are stored beside the entry. */
  note?: string | null;
}

export type NewEntry = Occasion &
  Pick<Entry, 'accountId' | 'amount'> &
  Partial<Pick<Entry, 'expiresAt' | 'spentAt' | 'undoesId' | 'createdAt'>>;

export const moneyAccount = (brandId: number, partnerId: number, currency: string): AccountKey => ({
  brandId,
  partnerId,
  unit: currency,
  programmeId: null,
});

export const coinAccount = (programme: { id: number; brandId: number }, partnerId: number): AccountKey => ({
  brandId: programme.brandId,
  partnerId,
  unit: COIN,
  programmeId: programme.id,
});
