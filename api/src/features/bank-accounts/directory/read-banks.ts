import { countrySpecs } from 'ibantools';
import { Problem } from '../../../platform/problem.ts';
import {
  type Columns,
  findColumns,
  knowsHeaders,
  headerList as list,
  listHeaders,
} from '../../../platform/spreadsheets/columns.ts';
import { readTable } from '../../../platform/spreadsheets/read-table.ts';
import { isZip } from '../../../platform/spreadsheets/read-xlsx.ts';
import { remarkOnCell } from '../../../platform/spreadsheets/remarks.ts';
import type { Row } from '../../../platform/spreadsheets/table.ts';
import { bicField } from '../iban.ts';
import { type Bank, LONGEST_BANK_CODE } from './find-bank.ts';
import { type ImportReport, REASONS, type RemarkCode } from './schemas.ts';

const HEADERS = {
  country: list('country, country code, Land, Ländercode, pays, paese, país, kraj, 国'),
  bankCode: list(`bank code, Bankleitzahl, BLZ, IID, bank identifier, identifier, code banque, codice banca, ABI,
    código de banco, código de entidad, kod banku, numer rozliczeniowy, 銀行コード`),
  bic: list('BIC, BIC code, SWIFT, SWIFT code, SWIFT/BIC, BIC/SWIFT'),
  name: list(`bank name, Bezeichnung, Bankenname, name, bank, institution, naam, nom, banque, nome, banca, nombre,
    banco, nazwa, 銀行名`),
  // The Bundesbank's own: 2 is a branch that shares its bank's code, and D is a deleted record.
  branchMark: ['Merkmal'],
  changeMark: ['Änderungskennzeichen'],
};
type Field = keyof typeof HEADERS;

export type BankRow = Bank & { row: number; deleted: boolean };
export type BankFile = Pick<ImportReport, 'rejected' | 'skippedSheets'> & { banks: BankRow[] };

export const keyOf = ({ country, bankCode }: Bank): string => country + bankCode;
export const isSameBank = (one: Bank, other: Bank): boolean => one.bic === other.bic && one.name === other.name;

/** Spreadsheet programs drop leading zeros, and so does the Swiss list. */
function withLeadingZeros(country: string, code: string): string {
  const [first = 0, last = 0] = countrySpecs[country]?.bank_identifier?.split('-').map(Number) ?? [];
  return /^\d+$/.test(code) ? code.padStart(last - first + 1, '0') : code;
}

function readBank({ number, cells }: Row, columns: Columns<Field>): BankRow | [RemarkCode, Field] {
  const cell = (field: Field): string => cells[columns[field] ?? -1] ?? '';
  const bic = cell('bic') ? bicField.safeParse(cell('bic')).data : null;
  if (bic === undefined) return ['invalid_bic', 'bic'];
  const country = cell('country').toUpperCase() || (columns.branchMark === undefined ? (bic?.slice(4, 6) ?? '') : 'DE');
  if (!countrySpecs[country]?.chars) return ['invalid_country', 'country'];
  const bankCode = withLeadingZeros(country, cell('bankCode').normalize('NFKC').replace(/[\s-]/g, '').toUpperCase());
  if (!/^[A-Z\d]{2,}$/.test(bankCode) || bankCode.length > LONGEST_BANK_CODE) return ['invalid_bank_code', 'bankCode'];
  const name = cell('name').replace(/\s+/g, ' ');
  if (name === '' || name.length > 140) return ['invalid_name', 'name'];
  return { row: number, country, bankCode, bic, name, deleted: cell('changeMark').toUpperCase() === 'D' };
}

export async function readBanks(file: Buffer, encoding: string): Promise<BankFile> {
  const bytes = encoding === 'utf-8' || isZip(file) ? file : Buffer.from(file.toString('latin1'));
  const table = await readTable(bytes, knowsHeaders(HEADERS, {}));
  const headers = table.header.cells;
  const columns = findColumns(table, HEADERS, {});
  if ([columns.bankCode, columns.bic, columns.name].includes(undefined)) {
    const detail = `The file needs the columns "Bank code", "BIC" and "Name". It has: ${listHeaders(headers)}.`;
    throw new Problem(422, 'missing_bank_columns', detail);
  }

  const banks = new Map<string, BankRow>();
  const rejected: BankFile['rejected'] = [];
  const reject = ({ number, cells }: Row, code: RemarkCode, index = -1): void => {
    rejected.push(remarkOnCell(number, code, headers[index] ?? '', cells[index] ?? '', REASONS[code]));
  };
  const width = headers.findLastIndex(Boolean) + 1;
  for (const row of table.rows.filter(({ cells }) => cells[columns.branchMark ?? -1] !== '2')) {
    const bank = readBank(row, columns);
    const lastCell = row.cells.findLastIndex(Boolean);
    if (lastCell >= width) reject(row, 'extra_cells', lastCell);
    else if (Array.isArray(bank)) reject(row, bank[0], columns[bank[1]]);
    else {
      const earlier = banks.get(keyOf(bank));
      if (!earlier || earlier.deleted) banks.set(keyOf(bank), bank);
      else if (!bank.deleted && !isSameBank(earlier, bank)) reject(row, 'duplicate', columns.bankCode);
    }
  }
  return { banks: [...banks.values()], rejected, skippedSheets: table.skippedSheets };
}
