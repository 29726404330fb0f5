import { z } from 'zod';
import { brandQuery, calendarDate, named } from '../../../http/fields.ts';
import { dryRun, PREVIEWED_ROWS, remarkAmong } from '../../../http/imports.ts';
import { BEYOND_HEADER } from '../../../platform/spreadsheets/remarks.ts';

/** Each continues a sentence that starts with the column and its cell. */
export const REMARKS = {
  unknown_partner: 'names no partner of this brand',
  partner_ambiguous: 'is the name of several partners. Add their ERP numbers',
  not_a_member: 'names a partner that is in no loyalty programme',
  invalid_coins: 'is not a number from 0 to 10,000,000 with at most three decimals',
  coins_ambiguous: 'could have decimals or thousands. Leave out the thousands separator, or add a fourth decimal',
  not_a_date: 'is not a date such as 2030-12-31',
  date_order_unclear: 'may have the day or the month first. Write it as year-month-day',
  expiry_missing: "is empty, but the coins of this partner's programme expire",
  duplicate: 'has an earlier row with the same expiry',
  other_row_rejected: 'has another row that was rejected, so none of its rows is imported',
  extra_cells: BEYOND_HEADER,
  already_expired: 'has passed, so the coins expire at once',
};
export type RemarkCode = keyof typeof REMARKS;

const remark = remarkAmong(REMARKS);
export type Remark = z.infer<typeof remark>;

export const importQuery = brandQuery.extend({
  dryRun,
});

export const importReport = z
  .object({
    created: z.int().describe('Rows of partners that had no opening balance'),
    updated: z.int().describe('Rows of partners whose opening balance is replaced'),
    unchanged: z.int(),
    coins: z.number().describe('By how much all balances together change'),
    rejected: z.array(remark),
    warnings: z.array(remark),
    unusedColumns: z.array(z.string()),
    skippedSheets: z.array(z.string()),
    preview: z
      .array(
        z.object({
          row: z.int(),
          partner: named,
          programme: z.string(),
          coins: z.number(),
          expiresOn: calendarDate.nullable(),
        }),
      )
      .describe(`The first ${PREVIEWED_ROWS} rows that change something, as they were read`),
  })
  .meta({ id: 'OpeningBalanceReport' });
export type ImportReport = z.infer<typeof importReport>;
