import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { inject } from 'vitest';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';

const [WIDTH, HEIGHT] = [640, 480];
const HEADER = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n`);
const NO_COLOUR = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
const BACKGROUND = '#bbb';

const wasmBinary = await readFile(createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm'));
await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });

/** Chromium plays this film of one frame in a loop, and reads it anew each time. */
const film = (brightness: Buffer, flag: string) =>
  writeFile(inject('portal').camera, Buffer.concat([HEADER, brightness, NO_COLOUR]), { flag });

/** Gives the browser a camera that sees nothing yet. */
export const plugInCamera = () => film(Buffer.alloc(WIDTH * HEIGHT, 0xbb), 'w');

/** Holds a label in front of the camera, a little askew and out of focus. */
export async function showToCamera(text: string, format = 'Code128'): Promise<void> {
  const { svg } = await writeBarcode(text, { format });
  const [width, height] = format === 'Code128' ? [520, 160] : [260, 260];
  const label = sharp(Buffer.from(svg), { density: 600 }).resize(width, height, { fit: 'fill' });
  const askew = await sharp(await label.png().toBuffer())
    .rotate(4, { background: BACKGROUND })
    .blur(0.7)
    .toBuffer();
  const scene = sharp({ create: { width: WIDTH, height: HEIGHT, channels: 3, background: BACKGROUND } });
  const picture = await scene
    .composite([{ input: askew }])
    .png()
    .toBuffer();
  await film(await sharp(picture).extractChannel(0).raw().toBuffer(), 'r+');
}
