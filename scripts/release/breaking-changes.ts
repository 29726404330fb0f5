import { isDeepStrictEqual } from 'node:util';
import { type Comparison, type Schema, schemaChanges } from './schema-changes.ts';

type Content = Record<string, { schema?: Schema }>;
type Requirement = Record<string, string[]>;

interface Parameter {
  in: string;
  name: string;
  required?: boolean;
  schema?: Schema;
}

interface Operation {
  operationId?: string;
  parameters?: Parameter[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
  security?: Requirement[];
  'x-permission'?: string;
}

type Paths = Record<string, Record<string, Operation>>;

export interface Description {
  paths: Paths;
  webhooks?: Paths;
  security?: Requirement[];
  components: { schemas: Record<string, Schema>; securitySchemes: Record<string, object> };
}

/** A path parameter is known by its position, since its name is not sent. */
function operationsOf(paths: Paths = {}, security: Requirement[] = []): Map<string, Operation> {
  return new Map(
    Object.entries(paths).flatMap(([path, item]) =>
      Object.entries(item).map(([method, operation]): [string, Operation] => {
        const slots: string[] = path.match(/\{\w+\}/g) ?? [];
        const parameters = operation.parameters?.map((parameter) =>
          parameter.in === 'path' ? { ...parameter, name: `${slots.indexOf(`{${parameter.name}}`) + 1}` } : parameter,
        );
        return [`${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`, { security, ...operation, parameters }];
      }),
    ),
  );
}

function* contentChanges(place: string, before: Content, after: Content, comparison: Comparison): Generator<string> {
  for (const [type, { schema = {} }] of Object.entries(before)) {
    const kept = after[type];
    yield* kept ? schemaChanges(place, schema, kept.schema ?? {}, comparison) : [`${place} as ${type} is gone`];
  }
}

/** The parameters as the fields of one object. */
function parameterSchema({ parameters = [] }: Operation): Schema {
  const nameOf = (parameter: Parameter): string => `${parameter.in}.${parameter.name}`;
  return {
    properties: Object.fromEntries(parameters.map((parameter) => [nameOf(parameter), parameter.schema ?? {}])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function* requestChanges(before: Operation, after: Operation, comparison: Comparison): Generator<string> {
  if (before.operationId !== after.operationId) yield 'has another operationId';
  yield* schemaChanges('request', parameterSchema(before), parameterSchema(after), comparison);
  yield* contentChanges('body', before.requestBody?.content ?? {}, after.requestBody?.content ?? {}, comparison);
}

/** No requirement at all is the same as one that asks for nothing. */
const waysIn = ({ security }: Operation): Requirement[] => (security?.length ? security : [{}]);

const meets = (held: Requirement, needed: Requirement): boolean =>
  Object.entries(needed).every(
    ([scheme, scopes]) => held[scheme] && scopes.every((scope) => held[scheme]?.includes(scope)),
  );

function* operationChanges(before: Operation, after: Operation, named: Comparison['named']): Generator<string> {
  yield* requestChanges(before, after, { direction: 'input', named });
  if (after.requestBody?.required && !before.requestBody?.required) yield 'now requires a body';

  for (const [status, { content = {} }] of Object.entries(before.responses)) {
    const kept = after.responses[status];
    if (!kept) yield `answer ${status} is gone`;
    else yield* contentChanges(`answer ${status}`, content, kept.content ?? {}, { direction: 'output', named });
  }

  if (!waysIn(before).every((held) => waysIn(after).some((needed) => meets(held, needed))))
    yield 'has tighter security';
  const permission = after['x-permission'];
  if (permission && permission !== before['x-permission']) yield `now needs the permission ${permission}`;
}

function* changesAmong(
  before: Map<string, Operation>,
  after: Map<string, Operation>,
  compare: (before: Operation, after: Operation) => Iterable<string>,
): Generator<string> {
  for (const [name, operation] of before) {
    const kept = after.get(name);
    for (const change of kept ? compare(operation, kept) : ['is gone']) yield `${name}: ${change}`;
  }
}

/** The changes that could break a client written for `before`, one line each. */
export function breakingChanges(before: Description, after: Description): string[] {
  const named = { before: before.components.schemas, after: after.components.schemas };
  const schemeOf = ({ components }: Description, name: string): object => ({
    ...components.securitySchemes[name],
    description: undefined,
  });
  return [
    ...changesAmong(operationsOf(before.paths, before.security), operationsOf(after.paths, after.security), (was, is) =>
      operationChanges(was, is, named),
    ),
    // A webhook's request is what the integrator reads.
    ...changesAmong(operationsOf(before.webhooks), operationsOf(after.webhooks), (was, is) =>
      requestChanges(was, is, { direction: 'output', named }),
    ),
    ...Object.keys(before.components.securitySchemes)
      .filter((name) => !isDeepStrictEqual(schemeOf(before, name), schemeOf(after, name)))
      .map((name) => `The security scheme ${name} has changed`),
  ];
}
