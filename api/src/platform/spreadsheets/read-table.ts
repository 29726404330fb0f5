import { readCsv } from './read-csv.ts';
import { isZip, readXlsx, type Workbook } from './read-xlsx.ts';
import {
  checkExtent,
  checkFileSize,
  findHeader,
  type KnowsHeader,
  type Table,
  unreadableFile,
  withBestHeader,
} from './table.ts';
import { decodeUtf8 } from './utf8.ts';

async function readSheets(bytes: Uint8Array, knows: KnowsHeader): Promise<Workbook> {
  if (isZip(bytes)) return readXlsx(bytes);
  return { sheets: [{ name: '', rows: await readCsv(decodeUtf8(bytes), knows) }], epoch1904: false };
}

/** Reads XLSX, CSV or TSV. The headers that the caller knows decide the sheet, the separator and the header's row. */
export async function readTable(bytes: Uint8Array, knows: KnowsHeader): Promise<Table> {
  checkFileSize(bytes.length);
  const { sheets, epoch1904 } = await readSheets(bytes, knows);
  const sheet = withBestHeader(sheets, knows);
  const [header, ...below] = sheet.rows.slice(findHeader(sheet.rows, knows).index);
  if (!header) throw unreadableFile('The file is empty.');

  // Lists that were joined, or printed page by page, repeat their header.
  const rows = below.filter(({ cells }) => header.cells.some((text, index) => text !== (cells[index] ?? '')));
  checkExtent(rows.length, 0);
  const skippedSheets = sheets.filter((other) => other !== sheet).map(({ name }) => name);
  return { header, rows, epoch1904, skippedSheets };
}
