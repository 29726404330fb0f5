import { quote } from '../store-import/report.ts';
import type { Remark } from './schemas.ts';

const REASONS = {
  columns_unclear: 'No column holds a name, an ERP number or a VAT number. Choose one with `map`',
  name_missing: 'No known partner matches, and a new one needs a name',
  country_missing: 'A new partner needs a country. Add a column, or choose one for the file',
  unknown_partner: 'is not a partner of this brand',
  ambiguous_partner: 'Several partners match. Add the ERP number, the VAT number or the postcode',
  duplicate: 'The partner is already in row',
  erp_number_taken: 'belongs to another partner',
  too_long: 'is too long',
  lost_digits: 'has lost digits: a spreadsheet program shortened it. Format the column as text and enter it again',
  unknown_country: 'is not a country',
  unknown_tier: 'is not one of the tiers',
  not_yes_no: 'is neither yes nor no',
  invalid_date: 'is not a date such as 2030-12-31',
  ambiguous_date: 'may have the day or the month first. Write it as year-month-day',
  future_date: 'is in the future',
  ends_before_start: 'The certification would end before it starts',
  invalid_value: 'is not valid for this field and country. It is ignored',
  edited_since: 'replaces a value that was edited since the last import',
};
export type RemarkCode = keyof typeof REASONS;

export interface Cell {
  column: string;
  value: string;
}

export const remarkOn = (row: number, code: RemarkCode, cell?: Cell): Remark => ({
  row,
  code,
  column: cell?.column ?? null,
  value: cell?.value.slice(0, 200) ?? null,
  reason: `${cell ? `${cell.column} ${quote(cell.value)} ` : ''}${REASONS[code]}.`,
});

export const duplicateOf = (row: number, earlier: number): Remark => ({
  ...remarkOn(row, 'duplicate'),
  value: String(earlier),
  reason: `${REASONS.duplicate} ${earlier}.`,
});
