import { fromBufferPromise } from 'yauzl';

const MOST_ENTRIES = 10_000;

export interface PackedFile {
  name: string;
  /** As the zip states it. Unpacking fails as soon as the content turns out to be larger. */
  size: number;
  /** `inspect` sees each piece as it comes, and stops the work by throwing. */
  unpack(inspect?: (piece: Buffer) => void): Promise<Buffer>;
}

/** The files in a zip, none of them unpacked yet. It throws if the zip is damaged. */
export async function filesInZip(bytes: Uint8Array): Promise<PackedFile[]> {
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  if (zip.entryCount > MOST_ENTRIES) throw new Error(`The zip has more than ${MOST_ENTRIES} entries.`);
  const files: PackedFile[] = [];
  for await (const entry of zip.eachEntry()) {
    files.push({
      name: entry.fileName,
      size: entry.uncompressedSize,
      async unpack(inspect) {
        const content = Buffer.alloc(entry.uncompressedSize);
        let filled = 0;
        for await (const piece of await zip.openReadStreamPromise(entry)) {
          inspect?.(piece);
          filled += piece.copy(content, filled);
        }
        return content;
      },
    });
  }
  return files;
}
