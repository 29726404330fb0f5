import { LANGUAGES } from '../../../core/languages.ts';
import { groupBy } from '../../../platform/batches.ts';
import { isBlank } from '../../../platform/spreadsheets/cells.ts';
import type { Columns, Headers } from '../../../platform/spreadsheets/columns.ts';
import { remarkOnCell } from '../../../platform/spreadsheets/remarks.ts';
import type { Row, Table } from '../../../platform/spreadsheets/table.ts';
import { coinReader } from '../../coins/opening-balances/read-coins.ts';
import { currency as currencyCode, minorUnitsOf, PER_COIN } from '../../ledger/amounts.ts';
import { HEADERS as OF_PARTNERS } from '../../partner-import/headers.ts';
import { NAMING, partnerFinder } from '../../partners/partner-finder.ts';
import type { Share } from './book-grants.ts';
import { REMARKS, type Remark, type RemarkCode } from './schemas.ts';

type Field = (typeof NAMING)[number] | 'amount' | 'currency';

/** Headers in the shipped languages, the most telling first. */
export const HEADERS: Headers<Field> = {
  partnerID: OF_PARTNERS.orgunitID,
  erpnumber: OF_PARTNERS.erpnumber,
  partnerName: OF_PARTNERS.displayname,
  amount: `amount, Betrag, bedrag, montant, importo, importe, kwota, 金額, marketing budget, Marketingbudget, budget,
    presupuesto, budżet, 予算, grant, Zuschuss, sum, Summe, value, Wert`.split(/,\s*/),
  currency: ['currency', 'Währung', 'valuta', 'devise', 'moneda', 'divisa', 'waluta', '通貨'],
};

const SIGN = /[\p{L}\p{Sc}]+/gu;

const signs = new Map<string, Set<string>>();

/** The ways to write a currency, such as `AUD`, `A$` and `$`. */
function signsOf(currency: string): Set<string> {
  const spell = (currencyDisplay: 'symbol' | 'narrowSymbol') => (language: string) =>
    (1).toLocaleString(language, { style: 'currency', currency, currencyDisplay }).normalize('NFKC').match(SIGN) ?? [];
  const known =
    signs.get(currency) ??
    new Set([currency, ...LANGUAGES.flatMap(spell('symbol')), ...LANGUAGES.flatMap(spell('narrowSymbol'))]);
  signs.set(currency, known);
  return known;
}

const withoutSign = (cell: string): string =>
  cell.normalize('NFKC').replace(/^[\p{L}\p{Sc}]+|(?<![\p{L}\p{Sc}])[\p{L}\p{Sc}]+$/gu, '');

export type RowShare = Share & { row: Row };

export function rowReader(table: Table, columns: Columns<Field>) {
  const cellOf = ({ cells }: Row, field: Field): string => {
    const cell = cells[columns[field] ?? -1] ?? '';
    return isBlank(cell) ? '' : cell;
  };
  const namingField = (row: Row) =>
    NAMING.find((field) => cellOf(row, field)) ?? NAMING.find((field) => field in columns) ?? 'partnerName';
  const readThousandths = coinReader(table.rows.map((row) => withoutSign(cellOf(row, 'amount'))));

  function remark(row: Row, code: RemarkCode, field: Field = namingField(row), cell = cellOf(row, field)): Remark {
    const column = table.header.cells[columns[field] ?? -1] ?? '';
    return remarkOnCell(row.number, code, column, cell, REMARKS[code]);
  }

  function readShare(row: Row, [partner, namesake]: Share['partner'][], usual: string): RowShare | Remark {
    if (!partner || namesake) return remark(row, partner ? 'partner_ambiguous' : 'unknown_partner');
    const extra = row.cells.slice(table.header.cells.findLastIndex(Boolean) + 1).find(Boolean);
    if (extra) return remark(row, 'extra_cells', 'amount', extra);
    const written = cellOf(row, 'currency') || usual;
    const currency = signsOf(usual).has(written) ? usual : currencyCode.safeParse(written).data;
    if (!currency) return remark(row, 'unknown_currency', 'currency');

    const cell = cellOf(row, 'amount');
    const thousandths = readThousandths(withoutSign(cell));
    if (thousandths === 'coins_ambiguous') return remark(row, 'amount_ambiguous', 'amount');
    const amountMinor = (Number(thousandths) * minorUnitsOf(currency)) / PER_COIN;
    if (!Number.isInteger(amountMinor)) return remark(row, 'invalid_amount', 'amount');
    const foreign = cell
      .normalize('NFKC')
      .match(SIGN)
      ?.some((sign) => !signsOf(currency).has(sign));
    return foreign ? remark(row, 'other_currency', 'amount') : { row, partner, amount: { amountMinor, currency } };
  }

  /** `usual` is the currency of rows that name none. */
  function readRows(partners: (Share['partner'] & { erpnumber: string | null })[], usual: string) {
    const find = partnerFinder(partners);
    const read = table.rows.map((row) => readShare(row, find(namingField(row), cellOf(row, namingField(row))), usual));
    const good = read.filter((result) => 'partner' in result);
    const groups = [...groupBy(good, ({ partner, amount }) => `${partner.id} ${amount.currency}`).values()];
    const repeated = groups.filter(({ length }) => length > 1).flat();
    return {
      shares: groups.filter(({ length }) => length === 1).flat(),
      rejected: [...read.filter((result) => 'code' in result), ...repeated.map(({ row }) => remark(row, 'duplicate'))],
    };
  }

  return { readRows, remark };
}
