import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import sharp from 'sharp';
import { extractText } from 'unpdf';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

// PDF.js names this global when it loads, and Node 20 lacks it.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };

/** The text that a reader can copy from each page. */
export const pagesOf = async (file) => (await extractText(new Uint8Array(file))).text;

/** Paints the unit squares of the first page as a picture, and reads that as a phone would. */
export async function qrCodeOf(file) {
  const start = file.indexOf('stream\n') + 'stream\n'.length;
  const drawing = inflateSync(file.subarray(start, file.indexOf('\nendstream'))).toString('latin1');
  const squares = [...drawing.matchAll(/^(\d+) (\d+) 1 1 re$/gm)].map(([, x, y]) => `M${x} ${y}h1v1h-1z`);
  const svg = `<svg width="400" height="400" viewBox="-4 -4 80 80"><path d="${squares.join('')}"/></svg>`;
  const picture = await sharp(Buffer.from(svg)).flatten({ background: '#fff' }).png().toBuffer();
  const wasmBinary = await readFile(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'));
  await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
  return (await readBarcodes(picture))[0]?.text;
}
