import { strToU8, zipSync } from 'fflate';
import { columnLetters } from '../platform/spreadsheets/columns.ts';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cell(value, address) {
  if (typeof value === 'string') return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return value.date ? `<c r="${address}" s="1"><v>${value.date}</v></c>` : `<c r="${address}"><v>${value}</v></c>`;
}

const row = (values, index) =>
  `<row r="${index + 1}">${values.map((value, column) => cell(value, columnLetters(column) + (index + 1))).join('')}</row>`;

/** An XLSX file of sheets, rows and cells. `{ date: 44927 }` is a number that is formatted as a date. */
export function workbook(sheets, { epoch1904 = false } = {}) {
  const each = (xml) => sheets.map((_, index) => xml(index + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><workbookPr date1904="${Number(epoch1904)}"/><sheets>${each(
      (n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="s${n}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (n) => `<Relationship Id="s${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
    )}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  sheets.forEach((rows, index) => {
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
  });
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
