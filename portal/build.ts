// Builds the portal: one page, and a chunk for each feature page with a hashed name.
import { appendFile, readFile } from 'node:fs/promises';
import { build } from 'vite';

await build({
  configFile: false,
  root: 'portal',
  base: '/portal/',
  logLevel: 'warn',
  build: {
    outDir: '../dist/portal',
    emptyOutDir: true,
    target: 'es2022',
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'assets/LICENSES.md' },
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      checks: { pluginTimings: false, moduleLevelDirective: false },
      output: { codeSplitting: { groups: [{ name: 'portal', tags: ['$initial'] }] } },
    },
  },
});

// Two packages carry code of others, whose licence their own file leaves out. TypeScript has that licence's text.
const apache = await readFile('node_modules/typescript/LICENSE.txt', 'utf8');
await appendFile(
  'dist/portal/assets/LICENSES.md',
  `\n## PDF.js, within unpdf, and ZXing-C++, within zxing-wasm (Apache-2.0)\n\n${apache}`,
);
