import { recordFinder } from '../../platform/spreadsheets/record-finder.ts';
import { fold } from '../../platform/text.ts';

/** The columns that can name a partner, the surest first. */
export const NAMING = ['partnerID', 'erpnumber', 'partnerName'] as const;

export function partnerFinder<Partner extends { id: number; name: string; erpnumber: string | null }>(
  partners: Partner[],
): (field: (typeof NAMING)[number], cell: string) => Partner[] {
  const by = {
    partnerID: recordFinder(partners, 'id'),
    erpnumber: recordFinder(partners, 'erpnumber'),
    partnerName: recordFinder(partners, 'name', fold),
  };
  return (field, cell) => by[field](cell);
}
