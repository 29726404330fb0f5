// Builds the portal: one page, and a chunk for each feature page with a hashed name.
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
