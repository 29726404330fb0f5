// Builds the widget as ES modules with hashed names, and the classic script that loads them.
import { build, type InlineConfig, type Rolldown } from 'vite';

const shared = { configFile: false, root: 'widget', base: './', logLevel: 'warn' } satisfies InlineConfig;
const output = { outDir: '../dist/widget', target: 'es2022', modulePreload: false };

const modules = (await build({
  ...shared,
  build: {
    ...output,
    emptyOutDir: true,
    license: { fileName: 'assets/LICENSES.md' },
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: 'widget/src/main.ts',
      // All that the first list needs travels as one file, which compresses best and costs one round trip.
      output: { codeSplitting: { groups: [{ name: 'locator', tags: ['$initial'] }] } },
    },
  },
})) as Rolldown.RolldownOutput;

await build({
  ...shared,
  define: { ENTRY_PATH: JSON.stringify(`-/widget/${modules.output[0].fileName}`) },
  build: {
    ...output,
    emptyOutDir: false,
    lib: { entry: 'src/loader.ts', formats: ['iife'], name: 'DealerLocatorLoader', fileName: () => 'widget.js' },
  },
});
