import { z } from 'zod';
import { line } from '../../http/fields.ts';
import type { Db } from '../../platform/database/db.ts';
import { invalidInput } from '../../platform/problem.ts';
import { findBank } from './directory/find-bank.ts';
import { bicField, ibanField } from './iban.ts';

export const bankDetailsInput = z.strictObject({
  owner: line(140)
    .min(1)
    .refine((name) => name === '' || /\p{Script=Latin}/u.test(name), {
      error: 'Banks need the name in Latin letters',
      params: { code: 'not_latin' },
    })
    .describe('As the bank knows the account holder'),
  iban: ibanField,
  bic: bicField.nullish().describe('Default: the one in the bank directory'),
  bankName: line(140).nullish().describe('For a bank that the directory lacks'),
  withoutBic: z.boolean().optional().describe('Go on with the IBAN alone if the directory lacks its bank'),
});

export interface BankDetails {
  owner: string;
  iban: string;
  bic: string | null;
  bankName: string | null;
}

/** Completes checked input from the bank directory. `pointer` is where the details stand in the request. */
export async function readBankDetails(
  db: Db,
  input: z.infer<typeof bankDetailsInput>,
  pointer = '',
): Promise<BankDetails> {
  const bank = await findBank(db, input.iban);
  const bic = input.bic ?? bank?.bic ?? null;
  if (!bic && !input.withoutBic) {
    const detail = 'The BIC could not be detected from this IBAN. Check the IBAN, or give the BIC';
    throw invalidInput([{ pointer: `${pointer}/bic`, code: 'bic_not_found', detail }]);
  }
  return { owner: input.owner, iban: input.iban, bic, bankName: bank?.name ?? (input.bankName || null) };
}
