// Small files that stand for far more than they weigh.
import { constants, crc32, deflateRawSync } from 'node:zlib';
import { strToU8, unzipSync, Zip, zipSync } from 'fflate';
import { toPng } from '../../api/src/demo/to-png.ts';
import { MEGABYTE } from '../../api/src/platform/sizes.ts';
import { workbook } from '../../api/src/testing/workbook.ts';

const SHEET = 'xl/worksheets/sheet1.xml';

/** A zip whose one file unpacks to `megabytes` of empty tags, whatever size it states. */
export function zipBomb(filename: string, megabytes: number, statedMegabytes = megabytes) {
  const block = deflateRawSync(Buffer.alloc(MEGABYTE, `<a/>${' '.repeat(1020)}`), {
    finishFlush: constants.Z_FULL_FLUSH,
  });
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  const file = { filename, compression: 8, size: statedMegabytes * MEGABYTE, crc: 0 };
  zip.add(file);
  file.ondata(null, Buffer.concat([...Array(megabytes).fill(block), deflateRawSync('')]), true);
  zip.end();
  return Buffer.concat(pieces);
}

export function workbookWithRows(rowsXml: string, moreParts = {}) {
  const sheet = strToU8(`<worksheet><sheetData>${rowsXml}</sheetData></worksheet>`);
  return Buffer.from(zipSync({ ...unzipSync(workbook([[]])), [SHEET]: sheet, ...moreParts }, { level: 1 }));
}

export const numberedRows = (count: number, cellXml: string) =>
  Array.from({ length: count }, (_, row) => `<row r="${row + 1}"><c r="A${row + 1}"${cellXml}</c></row>`).join('');

/** Every row names the same long text. */
export function workbookOfOneText(rows: number, length: number) {
  const relations = 'xl/_rels/workbook.xml.rels';
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings';
  const withTexts = String(Buffer.from(unzipSync(workbook([[]]))[relations])).replace(
    '</',
    `<Relationship Id="t" Type="${type}" Target="sharedStrings.xml"/></`,
  );
  return workbookWithRows(numberedRows(rows, ' t="s"><v>0</v>'), {
    [relations]: strToU8(withTexts),
    'xl/sharedStrings.xml': strToU8(`<sst><si><t>${'a'.repeat(length)}</t></si></sst>`),
  });
}

export const svgOfSide = (side: number) => `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`;

/** A PNG whose header states this width and height. */
export async function pngOfSide(side: number) {
  const png = await toPng(svgOfSide(1));
  png.writeUInt32BE(side, 16);
  png.writeUInt32BE(side, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}
