// The font packages hold every weight and weigh 60 MB, so only what PDFs use is shipped.
import { copyFile, mkdir } from 'node:fs/promises';

const FAMILIES = { NotoSans: 'noto-sans', NotoSansJP: 'noto-sans-jp' };
const WEIGHTS = { regular: '400Regular', bold: '700Bold' };

await mkdir('dist/fonts', { recursive: true });
for (const [family, name] of Object.entries(FAMILIES)) {
  const source = `node_modules/@expo-google-fonts/${name}`;
  await copyFile(`${source}/LICENSE_FONT`, `dist/fonts/${family}-LICENSE.txt`);
  for (const [weight, code] of Object.entries(WEIGHTS)) {
    await copyFile(`${source}/${code}/${family}_${code}.ttf`, `dist/fonts/${family}-${weight}.ttf`);
  }
}
