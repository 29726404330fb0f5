// Writes `openapi.yaml` and the types made from it. With --check, it fails instead if one is out of date.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import openapiTS, { astToString } from 'openapi-typescript';
import { buildApp } from '../api/src/app.ts';
import { readConfig } from '../api/src/config.ts';
import { openApiYaml } from '../api/src/http/openapi.ts';
import { packagePath } from '../api/src/platform/package-files.ts';
import { openPlatform } from '../api/src/platform/platform.ts';

const dataDir = await mkdtemp(join(tmpdir(), 'dealerhub-openapi-'));
const platform = await openPlatform(readConfig({ DATA_DIR: dataDir }));
const app = await buildApp(platform);
await app.ready();
const description = openApiYaml(app);
await app.close();
await platform.close();
await rm(dataDir, { recursive: true });

const types = `// Made from openapi.yaml by \`npm run openapi\`.\n${astToString(await openapiTS(description, { defaultNonNullable: false }))}`;
const files = { 'openapi.yaml': description, 'openapi.generated.ts': types };

for (const [name, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    await writeFile(packagePath(name), content);
  } else if ((await readFile(packagePath(name), 'utf8')) !== content) {
    console.error(`${name} does not match the routes. Run: npm run openapi`);
    process.exitCode = 1;
  }
}
