import { groupBy } from '../../platform/batches.ts';
import { fold } from '../../platform/text.ts';

/** The columns that can name a partner, the surest first. */
export const NAMING = ['partnerID', 'erpnumber', 'partnerName'] as const;

/** A spreadsheet program drops the zeros before a number, and may add some behind it. */
const numberKey = (text: string): string => text.toLowerCase().replace(/^0*(\d+)([.,]0{1,2})?$/, '$1');

export function partnerFinder<Partner extends { id: number; name: string; erpnumber: string | null }>(
  partners: Partner[],
): (field: (typeof NAMING)[number], cell: string) => Partner[] {
  const by = {
    partnerID: groupBy(partners, ({ id }) => String(id)),
    erpnumber: groupBy(partners, ({ erpnumber }) => erpnumber && numberKey(erpnumber)),
    partnerName: groupBy(partners, ({ name }) => fold(name)),
  };
  return (field, cell) => {
    const found = by[field].get(field === 'partnerName' ? fold(cell) : numberKey(cell)) ?? [];
    const exact = found.filter(({ erpnumber }) => erpnumber === cell);
    return exact.length > 0 ? exact : found;
  };
}
