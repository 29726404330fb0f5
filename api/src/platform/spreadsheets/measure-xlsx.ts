// The library that reads workbooks fills every gap up to a sheet's last cell, so one cell in the far corner of a tiny
// file would use up the memory. This works out what it would hold, while the file is being unpacked.
import { Parser } from 'saxen';
import { MEGABYTE } from '../sizes.ts';
import { columnNumber } from './columns.ts';
import { checkCells, checkExtent, checkRowNumber, ROWS_SEARCHED_FOR_HEADER } from './table.ts';

/** Many times what a spreadsheet program puts in one cell. The parser reads an unfinished text again and again. */
const MOST_BYTES_BETWEEN_TAGS = MEGABYTE;
/** What the library keeps a list of, besides cells. */
const LISTED = new Set(['si', 'xf', 'numFmt', 'sheet', 'Relationship']);

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The number or address of a row or a cell. */
function placeIn(attributes: Record<string, string>): string | undefined {
  const [name, other] = Object.keys(attributes).filter((own) => withoutPrefix(own) === 'r');
  const place = name && attributes[name];
  if (other || (place && !/^[A-Z]{0,3}\d+$/.test(place))) throw new Error('A row or a cell has no proper place.');
  return place;
}

/** Gives a function for each part of one workbook, to be fed that part's XML. It throws once a limit is passed. */
export function workbookMeter(): () => (piece: Buffer) => void {
  const inAll = { cells: 0, listed: 0 };

  return () => {
    const sheet = { row: 0, lastRow: 0, column: 0, rows: 0, columns: 0, cells: 0 };
    let bytesSinceTag = 0;
    const parser = new Parser();
    parser.on('openTag', (tag, attributes) => {
      bytesSinceTag = 0;
      const name = withoutPrefix(tag);
      if (name === 'row') {
        sheet.row = Number(placeIn(attributes()) ?? sheet.row + 1);
      } else if (name === 'c') {
        const [, letters = '', row = sheet.row] = /^([A-Z]+)(\d+)$/.exec(placeIn(attributes()) ?? '') ?? [];
        sheet.row = Math.max(sheet.row, Number(row));
        sheet.column = columnNumber(letters);
      } else if (sheet.column > 0 && (name === 'v' || name === 't')) {
        sheet.rows = Math.max(sheet.rows, sheet.row);
        sheet.columns = Math.max(sheet.columns, sheet.column);
      } else if (LISTED.has(name)) inAll.listed++;
      sheet.lastRow = Math.max(sheet.lastRow, sheet.row);
    });

    return (piece) => {
      bytesSinceTag += piece.length;
      if (bytesSinceTag > MOST_BYTES_BETWEEN_TAGS) throw new Error('A text or a tag does not end.');
      // Only tags matter here, and those are ASCII.
      parser.write(piece.toString('latin1').replace(/^\xef\xbb\xbf/, ''));
      checkRowNumber(sheet.lastRow);
      checkExtent(sheet.rows - ROWS_SEARCHED_FOR_HEADER, sheet.columns);
      const cells = Math.max(sheet.rows * sheet.columns, sheet.lastRow);
      inAll.cells += cells - sheet.cells;
      sheet.cells = cells;
      checkCells(Math.max(inAll.cells, inAll.listed));
    };
  };
}
