// Builds the portal: one page, and a chunk for each feature page with a hashed name.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';

/** The `nav.*` texts of all features by language, so that the menu needs none of their bundles. */
function navigationTexts(): Record<string, Record<string, string>> {
  const texts: Record<string, Record<string, string>> = {};
  for (const bundle of readdirSync('locales').filter((name) => name.startsWith('portal-'))) {
    for (const file of readdirSync(`locales/${bundle}`)) {
      const language = file.replace('.json', '');
      const entries = Object.entries<string>(JSON.parse(readFileSync(`locales/${bundle}/${file}`, 'utf8')));
      texts[language] = {
        ...texts[language],
        ...Object.fromEntries(entries.filter(([key]) => key.startsWith('nav.'))),
      };
    }
  }
  return texts;
}

await build({
  configFile: false,
  root: 'portal',
  base: '/portal/',
  logLevel: 'warn',
  define: { NAVIGATION_TEXTS: JSON.stringify(navigationTexts()) },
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
