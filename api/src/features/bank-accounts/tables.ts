import type { Generated } from 'kysely';
import type { BankDetails } from './bank-details.ts';

export const ACCOUNT_STATUSES = ['SUBMITTED', 'AWAITING_LETTER', 'REJECTED', 'VERIFIED', 'REPLACED'] as const;
export type AccountStatus = (typeof ACCOUNT_STATUSES)[number];

export const aboutAccount = (id: number): string => `bank-account:${id}`;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** One per partner and brand, so that no brand can redirect another's money. A change is a new row. */
    bankAccounts: BankDetails & {
      id: Generated<number>;
      partnerId: number;
      brandId: number;
      /** The company's VAT number as the letter states it. */
      salestaxid: string | null;
      applyToBranches: boolean;
      /** Another branch's account, whose letter covers this one. */
      sourceId: number | null;
      /** That of the letter which was last mailed. */
      letterLanguage: string | null;
      status: AccountStatus;
      createdAt: Date;
      updatedAt: Date;
    };
    bankAccountMoves: {
      id: Generated<number>;
      bankAccountId: number;
      status: AccountStatus;
      manual: boolean;
      reason: string | null;
      userId: number;
      createdAt: Date;
    };
  }
}
