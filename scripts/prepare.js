// Makes a bare clone runnable. It is plain JavaScript because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each part is built into `dist/<name>`, and again whenever one of its inputs changes. */
const PARTS = [
  {
    name: 'api',
    inputs: ['api/src'],
    command: 'node node_modules/typescript-native/bin/tsc -p api/tsconfig.build.json',
  },
  { name: 'fonts', neededBy: 'api', inputs: ['scripts/copy-fonts.ts'], command: 'tsx scripts/copy-fonts.ts' },
  { name: 'database', inputs: ['scripts/build-empty-database.ts'], command: 'tsx scripts/build-empty-database.ts' },
  {
    name: 'places',
    inputs: ['scripts/places', 'scripts/map', 'api/src/platform/text.ts', 'api/src/features/geocoding/place-format.ts'],
    command: 'tsx scripts/places/build.ts',
  },
  { name: 'map', inputs: ['scripts/map'], command: 'tsx scripts/map/build.ts' },
  { name: 'widget', inputs: ['widget', 'locales/widget'], command: 'tsx widget/build.ts' },
  { name: 'portal', inputs: ['portal', 'widget/src', 'locales'], command: 'tsx portal/build.ts' },
];

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const env = { ...process.env, PATH: join(process.cwd(), 'node_modules', '.bin') + delimiter + process.env.PATH };

// Standard output stays clean, since `npm pack --json` and its like are read by programs.
const run = (command) => execSync(command, { env, stdio: ['ignore', 2, 2] });

function fingerprint(inputs) {
  const hash = createHash('sha256');
  const files = inputs.flatMap((input) =>
    statSync(input).isFile() ? input : readdirSync(input, { recursive: true }).map((name) => join(input, name)),
  );
  for (const file of files.sort()) {
    if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function installMissingPackages() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(join('node_modules', name)))) return;
  console.error('Installing packages…');
  run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --prefix .');
}

function buildIfStale({ name, inputs, command }) {
  const stampFile = join('dist', `.${name}.stamp`);
  const stamp = fingerprint([...inputs, 'package.json']);
  const output = join('dist', name);
  if (existsSync(output) && existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.error(`Building ${name}…`);
  rmSync(stampFile, { force: true });
  rmSync(output, { recursive: true, force: true });
  run(command);
  writeFileSync(stampFile, stamp);
}

const wanted = process.argv.slice(2);
installMissingPackages();
for (const part of PARTS) {
  if (wanted.length === 0 || wanted.includes(part.name) || wanted.includes(part.neededBy)) buildIfStale(part);
}
