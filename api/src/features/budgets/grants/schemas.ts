import { z } from 'zod';
import { brandQuery, country, id, line, named } from '../../../http/fields.ts';
import { dryRun, PREVIEWED_ROWS, remarkAmong } from '../../../http/imports.ts';
import { BEYOND_HEADER } from '../../../platform/spreadsheets/remarks.ts';
import { currency, money } from '../../ledger/amounts.ts';
import { MOST_MINOR_UNITS } from '../schemas.ts';

const name = line(100)
  .min(1)
  .describe('Partners see it. Each gets a grant of this name once: a repeat books only the difference.');

export const grantQuery = brandQuery.extend({
  dryRun,
});

export const groupGrant = z
  .strictObject({
    name,
    amount: z
      .strictObject({ amountMinor: z.int().min(0).max(MOST_MINOR_UNITS), currency })
      .describe('For each partner. 0 takes an earlier grant of this name back.'),
    tiers: z.array(line(100).min(1)).max(100).default([]).describe('Codes from `/v1/utils/tiers`'),
    channelID: id.nullish(),
    countries: z.array(country).max(300).default([]),
  })
  .refine(({ tiers, channelID }) => tiers.length > 0 || channelID, {
    path: ['tiers'],
    message: 'Must hold a tier, unless there is a channel',
    params: { code: 'required' },
  });
export type GroupGrant = z.infer<typeof groupGrant>;

const booking = z.object({
  partner: named,
  amount: money,
  change: money,
});

export const grantReport = z
  .object({
    created: z.int().describe('Partners that get this grant for the first time'),
    updated: z.int().describe('Partners that had it with another amount'),
    unchanged: z.int(),
    totals: z.array(money).describe('By how much all budgets together change'),
    preview: z.array(booking).describe(`The first ${PREVIEWED_ROWS} changes`),
    overdrawn: z.array(named).describe('Left as they are, since they have used what would be taken back'),
  })
  .meta({ id: 'BudgetGrantReport' });
export type GrantReport = z.infer<typeof grantReport>;

/** Each continues a sentence that starts with the column and its cell. */
export const REMARKS = {
  unknown_partner: 'names no active partner of this brand',
  partner_ambiguous: 'is the name of several partners. Add their ERP numbers',
  invalid_amount: 'is not an amount from 0 to 10,000,000 with no more decimals than its currency has',
  amount_ambiguous: 'could have decimals or thousands. Leave out the thousands separator',
  unknown_currency: 'is not a currency code such as EUR',
  other_currency: 'is written with the sign of another currency',
  duplicate: 'has several rows in one currency. Add them up',
  extra_cells: BEYOND_HEADER,
  already_used: 'is less than the partner has already used of this grant',
};
export type RemarkCode = keyof typeof REMARKS;

const remark = remarkAmong(REMARKS);
export type Remark = z.infer<typeof remark>;

export const importQuery = grantQuery.extend({ name, currency: currency.describe('For rows that name none') });
export type ImportQuery = z.infer<typeof importQuery>;

export const importReport = z
  .object({
    ...grantReport.omit({ overdrawn: true }).shape,
    rejected: z.array(remark),
    unusedColumns: z.array(z.string()),
    skippedSheets: z.array(z.string()),
  })
  .meta({ id: 'BudgetImportReport' });
export type ImportReport = z.infer<typeof importReport>;
