import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';

export interface ZipEntry {
  filename: string;
  content: Uint8Array;
}

async function* piecesOf(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for await (const { filename, content } of entries) {
    const entry = new ZipPassThrough(filename);
    zip.add(entry);
    entry.push(content, true);
    yield* pieces.splice(0);
  }
  zip.end();
  yield* pieces;
}

/** Asks for each entry only when the reader has taken the one before. */
export const streamZip = (entries: AsyncIterable<ZipEntry>): Readable =>
  Readable.from(piecesOf(entries), { objectMode: false });
