import { saveFile } from '../../api/download.ts';

/** A spreadsheet program would run a cell that starts like a formula. */
const asText = (cell: string): string => (/^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell);
const quoted = (cell: string): string => `"${asText(cell).replaceAll('"', '""')}"`;

/** The byte order mark tells Excel that the file is UTF-8. */
export function saveCsv(rows: string[][], fileName: string): void {
  const lines = rows.map((cells) => `${cells.map(quoted).join(',')}\r\n`);
  saveFile(new Blob(['\uFEFF', ...lines], { type: 'text/csv' }), fileName);
}
