import { sql } from 'kysely';
import type { Db } from '../../../platform/database/db.ts';

export interface Bank {
  country: string;
  bankCode: string;
  bic: string | null;
  name: string;
}

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    banks: Bank & { importedAt: Date };
  }
}

export const LONGEST_BANK_CODE = 12;

/** A bank's code opens the national part of an IBAN; in Italy and San Marino it follows a check letter. */
export async function findBank(db: Db, iban: string): Promise<Bank | undefined> {
  const country = iban.slice(0, 2);
  const national = iban.slice(country === 'IT' || country === 'SM' ? 5 : 4);
  const codes = Array.from({ length: LONGEST_BANK_CODE }, (_, index) => national.slice(0, index + 1));
  return db
    .selectFrom('banks')
    .select(['country', 'bankCode', 'bic', 'name'])
    .where('country', '=', country)
    .where('bankCode', 'in', codes)
    .orderBy(sql`length(bank_code)`, 'desc')
    .executeTakeFirst();
}
