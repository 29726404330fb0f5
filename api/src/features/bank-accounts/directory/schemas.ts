import { z } from 'zod';
import { dryRun, PREVIEWED_ROWS, remarkAmong } from '../../../http/imports.ts';
import { BEYOND_HEADER } from '../../../platform/spreadsheets/remarks.ts';

export const REASONS = {
  invalid_country: 'is no country with IBANs. Write its two-letter code',
  invalid_bank_code: 'is no bank code of this country',
  invalid_bic: 'is no BIC',
  invalid_name: 'must have 1 to 140 characters',
  duplicate: 'is in an earlier row, with another name or BIC',
  extra_cells: BEYOND_HEADER,
};
export type RemarkCode = keyof typeof REASONS;

export const bank = z
  .object({ country: z.string(), bankCode: z.string(), bic: z.string().nullable(), name: z.string() })
  .meta({ id: 'Bank' });

export const importQuery = z.object({
  encoding: z
    .enum(['utf-8', 'iso-8859-1'])
    .default('utf-8')
    .describe("Of a text file. The Bundesbank's is iso-8859-1."),
  dryRun,
});

export const importReport = z
  .object({
    created: z.int(),
    updated: z.int().describe('Including the bank codes that the file marks as deleted'),
    unchanged: z.int(),
    rejected: z.array(remarkAmong(REASONS)),
    skippedSheets: z.array(z.string()),
    preview: z
      .array(bank.extend({ row: z.int(), deleted: z.boolean() }))
      .describe(`The first ${PREVIEWED_ROWS} rows that change something`),
  })
  .meta({ id: 'BankImportReport' });
export type ImportReport = z.infer<typeof importReport>;
