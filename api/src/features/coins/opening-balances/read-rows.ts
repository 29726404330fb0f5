import { LANGUAGES } from '../../../core/languages.ts';
import { type CalendarDate, endOfDay } from '../../../platform/clock.ts';
import { isBlank, Unreadable } from '../../../platform/spreadsheets/cells.ts';
import type { Columns } from '../../../platform/spreadsheets/columns.ts';
import { dateReader } from '../../../platform/spreadsheets/dates.ts';
import { remarkOnCell } from '../../../platform/spreadsheets/remarks.ts';
import type { Row, Table } from '../../../platform/spreadsheets/table.ts';
import { NAMING, partnerFinder } from '../../partners/partner-finder.ts';
import type { Programme } from '../../programmes/tables.ts';
import { type Field, HEADERS } from './headers.ts';
import { coinReader } from './read-coins.ts';
import { REMARKS, type Remark, type RemarkCode } from './schemas.ts';

export interface KnownPartner {
  id: number;
  name: string;
  erpnumber: string | null;
  programme: Programme | undefined;
}

export interface Balance {
  row: number;
  partner: KnownPartner;
  programme: Programme;
  amount: number;
  expiresOn: CalendarDate | null;
  expiresAt: Date | null;
}

/** A partner's rows are taken all or not at all, since together they replace its opening balance. */
export function readRows(table: Table, columns: Columns<Field>, partners: KnownPartner[], now: Date) {
  const cellOf = ({ cells }: Row, field: Field): string => {
    const cell = cells[columns[field] ?? -1] ?? '';
    return isBlank(cell) ? '' : cell;
  };
  const namingField = (row: Row) =>
    NAMING.find((field) => cellOf(row, field)) ?? NAMING.find((field) => field in columns) ?? 'partnerName';
  const remark = (row: Row, code: RemarkCode, field: Field = namingField(row), cell = cellOf(row, field)): Remark => {
    const column = table.header.cells[columns[field] ?? -1] ?? HEADERS[field][0] ?? '';
    return remarkOnCell(row.number, code, column, cell, REMARKS[code]);
  };
  const columnOf = (field: Field): string[] => table.rows.map((row) => cellOf(row, field));
  const readCoins = coinReader(columnOf('coins'));
  const readDate = dateReader(columnOf('expiresOn'), { epoch1904: table.epoch1904, languages: LANGUAGES });
  const findPartners = partnerFinder(partners);
  const seen = new Set<string>();

  function readBalance(row: Row, [partner, namesake]: KnownPartner[]): Balance | Remark {
    if (!partner || namesake) return remark(row, partner ? 'partner_ambiguous' : 'unknown_partner');
    const { programme } = partner;
    if (!programme) return remark(row, 'not_a_member');
    const extra = row.cells.slice(table.header.cells.findLastIndex(Boolean) + 1).find(Boolean);
    if (extra) return remark(row, 'extra_cells', 'coins', extra);
    const amount = readCoins(cellOf(row, 'coins'));
    if (typeof amount === 'string') return remark(row, amount, 'coins');
    const expiresOn = cellOf(row, 'expiresOn') ? readDate(cellOf(row, 'expiresOn')) : null;
    if (expiresOn instanceof Unreadable) return remark(row, expiresOn.code as RemarkCode, 'expiresOn');
    if (!expiresOn && programme.expiryDay && amount > 0) return remark(row, 'expiry_missing', 'expiresOn');
    if (seen.has(`${partner.id} ${expiresOn}`)) return remark(row, 'duplicate');
    seen.add(`${partner.id} ${expiresOn}`);
    const expiresAt = expiresOn === null ? null : endOfDay(expiresOn, programme.timeZone);
    return { row: row.number, partner, programme, amount, expiresOn, expiresAt };
  }

  const read = table.rows.map((row) => {
    const found = findPartners(namingField(row), cellOf(row, namingField(row)));
    return { row, found, result: readBalance(row, found) };
  });
  const spoilt = new Set(read.flatMap(({ found, result }) => ('code' in result && found.length === 1 ? found : [])));

  const [balances, rejected, warnings]: [Balance[], Remark[], Remark[]] = [[], [], []];
  for (const { row, result } of read) {
    if ('code' in result) rejected.push(result);
    else if (spoilt.has(result.partner)) rejected.push(remark(row, 'other_row_rejected'));
    else {
      balances.push(result);
      if (result.expiresAt && result.expiresAt <= now) warnings.push(remark(row, 'already_expired', 'expiresOn'));
    }
  }
  return { balances, rejected, warnings };
}
