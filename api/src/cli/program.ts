import { resolve } from 'node:path';
import { Command } from 'commander';
import { VERSION } from '../platform/package-files.ts';
import { requireDatabase, restore } from './backup.ts';
import { configOf, runCommand } from './run-command.ts';
import { terminal } from './terminal.ts';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const program = new Command('dealerhub')
  .description('A dealer locator, and the API behind it. With DATABASE_URL set, it uses PostgreSQL.')
  .version(VERSION)
  .option('--data <dir>', 'the data folder (default: DATA_DIR, else ./data, or ./demo-data with --demo)')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError();

program
  .command('serve')
  .description('migrate, then serve the API, the widget and jobs')
  .option('--demo', 'fill an empty installation with fictional data')
  .option('--no-jobs', 'leave jobs and mail to a worker; needs PostgreSQL')
  .option('--port <number>', 'default: PORT, else 3000')
  .option('--host <address>', 'default: HOST, else 127.0.0.1')
  .action(async ({ demo = false, jobs }, command) =>
    (await import('./serve.ts')).serve(configOf(command), { demo, jobs }),
  );

program
  .command('worker')
  .description('run jobs without serving; needs PostgreSQL to run beside a server')
  .option('--port <number>', 'answer /-/ready and /-/metrics on this port')
  .option('--host <address>', 'default: HOST, else 127.0.0.1')
  .action(async ({ port }, command) => (await import('./serve.ts')).work(configOf(command), port !== undefined));

const imports = program.command('import').description('read stores or postcodes from files');
imports
  .command('stores <file>')
  .description('read a CSV, TSV, XLSX or GeoJSON store list; safe to repeat')
  .option('--country <code>', 'the country of rows that name none')
  .option('--brand <slug>', 'default: the default brand')
  .option('--map <field=column>', 'say which column holds a field; may be repeated', collect)
  .option('--sync', "hide the imported stores of the file's countries that it no longer has")
  .option('--force', 'let --sync hide more than 10% of them')
  .option('--dry-run', 'report, but change nothing')
  .option('--json', 'print the report as JSON')
  .action((file, options) => runCommand(program, 'import stores', { ...options, file: resolve(file) }));
imports
  .command('postcodes <file-or-country...>')
  .description('read GeoNames .txt or .zip files, or download them by country code')
  .action((sources: string[]) =>
    runCommand(program, 'import postcodes', {
      sources,
      folder: process.cwd(),
      baseUrl: configOf(program).POSTCODES_URL,
    }),
  );

program
  .command('export')
  .description('write data to a file')
  .command('stores <file>')
  .description("write a brand's stores as .csv or .xlsx, in a form that imports back unchanged")
  .option('--brand <slug>', 'default: the default brand')
  .action((file, options) => runCommand(program, 'export stores', { ...options, file: resolve(file) }));

program
  .command('create-admin <email>')
  .description('create a system administrator, and print a link to set the password')
  .action((email) => runCommand(program, 'create-admin', { email }));

program
  .command('replace-keys')
  .description("sign everyone out, and replace the installation's signing keys; restart the servers afterwards")
  .action(() => runCommand(program, 'replace-keys', {}));

program
  .command('check')
  .description('recompute coins and balances; exits non-zero on a difference')
  .action(() => runCommand(program, 'check', {}));

program
  .command('backup <file>')
  .description('write all rows, jobs and files to one file, while servers run')
  .action((file) => {
    requireDatabase(configOf(program));
    return runCommand(program, 'backup', { file: resolve(file) });
  });

program
  .command('restore <file>')
  .description('read a backup into a new installation, on either database')
  .action((file) => restore(configOf(program), resolve(file), terminal));

const brands = program.command('brands').description('list, add and rename brands');
brands.command('list').action(() => runCommand(program, 'brands list', {}));
brands.command('add <slug> <name>').action((slug, name) => runCommand(program, 'brands add', { slug, name }));
brands
  .command('rename <slug> <new-slug> <name>')
  .description('the old slug keeps working')
  .action((brand, slug, name) => runCommand(program, 'brands rename', { brand, slug, name }));

const settings = program
  .command('settings')
  .description("list and change a brand's settings")
  .option('--brand <slug>', 'default: the default brand');
settings.command('list').action(() => runCommand(program, 'settings list', settings.opts()));
settings
  .command('set <key> <value>')
  .description('the value is text or JSON, such as 20, true, null or ["DE","AT"]')
  .action((key, value) => runCommand(program, 'settings set', { ...settings.opts(), key, value }));
