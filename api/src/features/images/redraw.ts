import { Problem } from '../../platform/problem.ts';

const FORMATS = ['png', 'jpeg', 'webp', 'svg'];
const LONGEST_SIDE = 1200;
const MOST_PIXELS = 110_000_000;

const unreadable = (): Problem =>
  new Problem(422, 'unreadable_image', 'The file must be a PNG, JPEG, WebP or SVG picture of up to 110 megapixels.');

/** Only the pixels are kept, so an SVG's scripts and a photo's position are gone. */
export async function redraw(file: Buffer): Promise<Buffer> {
  // Loaded late, since most processes never see a picture.
  const { default: sharp } = await import('sharp');
  try {
    const picture = sharp(file, { limitInputPixels: MOST_PIXELS }).timeout({ seconds: 10 });
    const { format } = await picture.metadata();
    if (!FORMATS.includes(format)) throw unreadable();
    const size = { width: LONGEST_SIDE, height: LONGEST_SIDE, withoutEnlargement: format !== 'svg' };
    return await picture
      .autoOrient()
      .resize({ ...size, fit: 'inside' })
      .webp({ quality: 88 })
      .toBuffer();
  } catch {
    throw unreadable();
  }
}
