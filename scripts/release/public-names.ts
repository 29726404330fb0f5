import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { program } from '../../api/src/cli/program.ts';
import { ENVIRONMENT_VARIABLES } from '../../api/src/config.ts';
import { API_SCOPES, permissionsOfScope } from '../../api/src/core/api-scopes.ts';
import { ROLES } from '../../api/src/core/permissions.ts';
import { ALL_SETTINGS } from '../../api/src/features/settings/all-settings.ts';
import { JOBS } from '../../api/src/jobs.ts';
import { MIGRATIONS } from '../../api/src/migrations/migrations.ts';
import { packagePath } from '../../api/src/platform/package-files.ts';

function commandsOf(command: Command, parents: string[] = []): string[] {
  const words = [...parents, command.name()];
  const required = command.registeredArguments.filter(({ required }) => required).map(() => 'ARGUMENT');
  const flags = command.options.flatMap(({ short, long, required }) =>
    [short, long].flatMap((flag) => (flag ? `${words.join(' ')} ${flag}${required ? ' VALUE' : ''}` : [])),
  );
  return [[...words, ...required].join(' '), ...flags, ...command.commands.flatMap((sub) => commandsOf(sub, words))];
}

const QUOTED = /'([\w-]+)'/g;
const MEMBER = /^ {2}(\w+)[?:(]/gm;

/** The widget runs only in a browser, so its names are read from its declarations. */
function widgetNames(file: string, declarations: RegExp, name: RegExp): string[] {
  const source = readFileSync(packagePath(`widget/src/${file}`), 'utf8');
  const found = [...(source.match(declarations) ?? []).join('\n').matchAll(name)].map(([, word = '']) => word);
  if (found.length === 0) throw new Error(`widget/src/${file} has nothing like ${declarations}`);
  return found;
}

/** What users and stored data rely on outside `openapi.yaml`. A later release may add to each list. */
export const publicNames = (): Record<string, string[]> => ({
  migrations: MIGRATIONS.map(({ name, script }) => `${name} ${createHash('sha256').update(script).digest('hex')}`),
  jobs: JOBS.map(({ name }) => name),
  commands: commandsOf(program),
  environment: ENVIRONMENT_VARIABLES,
  settings: ALL_SETTINGS.map(({ key }) => key),
  roles: [...ROLES].flatMap(([role, { permissions }]) => permissions.map((permission) => `${role} ${permission}`)),
  scopes: API_SCOPES.flatMap((scope) =>
    (['COMPANY', 'BRANDS'] as const).flatMap((reach) =>
      permissionsOfScope(scope, reach).map((permission) => `${scope} ${reach} ${permission}`),
    ),
  ),
  widgetAttributes: widgetNames('element.tsx', /const (TEXTS|FLAGS) = \[[^\]]+/g, QUOTED),
  widgetEvents: widgetNames('widget.ts', /type EventName =[^;]+/g, QUOTED),
  widgetFunctions: widgetNames('public-types.ts', /interface Locator(Controls|Handle)[^}]+/g, MEMBER),
  widgetSearchFields: widgetNames('public-types.ts', /interface SearchRequest[^}]+/g, MEMBER),
  widgetConsent: widgetNames('public-types.ts', /type ConsentCategory =[^;]+/g, QUOTED),
});
