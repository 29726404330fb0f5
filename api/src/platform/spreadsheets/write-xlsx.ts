// Libraries hold a whole workbook in memory. A sheet of plain values is simple enough to zip row by row.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { html as xml } from '../html.ts';
import { columnLetters } from './columns.ts';
import type { Batches, Cell } from './write-table.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const TYPE = 'application/vnd.openxmlformats';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;

const relations = (...targets: [string, string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(([type, target]) => `<Relationship Id="${type}" Type="${RELATION}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

const part = (path: string, type: string): string =>
  `<Override PartName="/xl/${path}.xml" ContentType="${TYPE}-officedocument.spreadsheetml.${type}+xml"/>`;

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>
    ${part('workbook', 'sheet.main')}${part('worksheets/sheet1', 'worksheet')}${part('styles', 'styles')}</Types>`,
  '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
  'xl/_rels/workbook.xml.rels': relations(['worksheet', 'worksheets/sheet1.xml'], ['styles', 'styles.xml']),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}">
    <sheets><sheet name="Sheet1" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  // Style 1 has the text format, which keeps leading zeros even when someone edits the cell.
  'xl/styles.xml': `<styleSheet ${MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs></styleSheet>`,
};

const SHEET_START = `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
  <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
  <sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/>`;

function columnsXml(textColumns: number[]): string {
  const columns = textColumns.map((index) => `<col min="${index + 1}" max="${index + 1}" width="18" style="1"/>`);
  return columns.length > 0 ? `<cols>${columns.join('')}</cols>` : '';
}

function cellXml(cell: Cell, place: string): string {
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
  if (!cell) return '';
  // A reader takes `_x0041_` for an escaped `A`, unless its first character is escaped itself.
  const allowedInXml = cell.replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, '').replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return xml`<c r="${place}" s="1" t="inlineStr"><is><t xml:space="preserve">${allowedInXml}</t></is></c>`.source;
}

export async function* xlsxPieces(batches: Batches, textColumns: number[] = []): AsyncGenerator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  function begin(path: string): ZipDeflate {
    const file = new ZipDeflate(path, { level: 3 });
    zip.add(file);
    file.push(strToU8('<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'));
    return file;
  }
  for (const [path, content] of Object.entries(FIXED_PARTS)) begin(path).push(strToU8(content), true);

  const sheet = begin('xl/worksheets/sheet1.xml');
  sheet.push(strToU8(`${SHEET_START}${columnsXml(textColumns)}<sheetData>`));
  let row = 0;
  for await (const rows of batches) {
    const lines = rows.map((cells) => {
      row++;
      return `<row r="${row}">${cells.map((cell, column) => cellXml(cell, columnLetters(column) + row)).join('')}</row>`;
    });
    sheet.push(strToU8(lines.join('')));
    yield* pieces.splice(0);
  }
  sheet.push(strToU8('</sheetData></worksheet>'), true);
  zip.end();
  yield* pieces;
}
