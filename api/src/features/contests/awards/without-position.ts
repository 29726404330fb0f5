import { MEGABYTE } from '../../../platform/sizes.ts';

const LARGEST_PHOTO = 20 * MEGABYTE;
const MOST_PIXELS = 110_000_000;
const JPEG_START = Buffer.from([0xff, 0xd8]);

async function withoutMetadata(file: Buffer): Promise<Buffer> {
  // Loaded late, since most processes never see a picture.
  const { default: sharp } = await import('sharp');
  const photo = sharp(file, { limitInputPixels: MOST_PIXELS, failOn: 'none' }).timeout({ seconds: 30 });
  const { exif, xmp, iptc } = await photo.metadata();
  if (!exif && !xmp && !iptc) return file;
  // The orientation stays a tag, and the coding plain, since either would otherwise need all pixels in memory.
  return photo.withExif({}).keepIccProfile().jpeg({ quality: 95, optimiseCoding: false }).toBuffer();
}

/** A camera records where the customer's roof is. A JPEG loses that; other files, and any that cannot be read, pass. */
export async function* withoutPosition(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  let isPassing = false;
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    isPassing ||= size > LARGEST_PHOTO || (size >= 2 && !Buffer.concat(held.slice(0, 2), 2).equals(JPEG_START));
    if (isPassing) yield* held.splice(0);
  }
  if (held.length === 0) return;
  const file = Buffer.concat(held);
  yield await withoutMetadata(file).catch(() => file);
}
