import { isDeepStrictEqual } from 'node:util';

export interface Schema {
  $ref?: string;
  type?: string | string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  [keyword: string]: unknown;
}

export interface Comparison {
  /** Clients send an input and read an output. */
  direction: 'input' | 'output';
  named: { before: Record<string, Schema>; after: Record<string, Schema> };
  /** The named schemas that enclose this place, since one may contain itself. */
  within?: string[];
}

const LOWER_LIMITS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_LIMITS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** Whether a change to one of these allows more or less cannot be told, so any change counts. */
const OPAQUE_SHAPES = ['format', 'allOf', 'prefixItems', 'patternProperties'];
const OPAQUE_LIMITS = ['pattern', 'multipleOf', 'uniqueItems', 'not', 'if', 'then', 'else', 'dependentRequired'];

/** The alternatives that a schema allows, each with one type at most. */
function branchesOf(schema: Schema, named: Record<string, Schema>): Schema[] {
  const { $ref, anyOf, oneOf, ...own } = schema;
  if ($ref) {
    const target = named[$ref.replace('#/components/schemas/', '')];
    if (!target) throw new Error(`${$ref} is not defined`);
    return branchesOf({ ...target, ...own }, named);
  }
  const alternatives = anyOf ?? oneOf ?? (Array.isArray(own.type) ? own.type.map((type) => ({ type })) : undefined);
  if (alternatives) return alternatives.flatMap((alternative) => branchesOf({ ...own, ...alternative }, named));
  return ['const' in own ? { ...own, enum: [own.const] } : own];
}

const covers = (wide: Schema, narrow: Schema): boolean =>
  !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');

function* inputChanges(before: Schema, after: Schema): Generator<string> {
  for (const limit of LOWER_LIMITS) {
    if (Number(after[limit] ?? -Infinity) > Number(before[limit] ?? -Infinity)) yield `has a higher ${limit}`;
  }
  for (const limit of UPPER_LIMITS) {
    if (Number(after[limit] ?? Infinity) < Number(before[limit] ?? Infinity)) yield `has a lower ${limit}`;
  }
  for (const keyword of [...OPAQUE_SHAPES, ...OPAQUE_LIMITS]) {
    if (keyword in after && !isDeepStrictEqual(before[keyword], after[keyword])) yield `has another ${keyword}`;
  }
  if ('default' in before && !isDeepStrictEqual(before.default, after.default)) yield 'has another default';
  if (after.enum && !before.enum) yield 'takes only listed values';
  for (const value of before.enum ?? []) {
    if (after.enum && !after.enum.includes(value)) yield `no longer takes ${JSON.stringify(value)}`;
  }
  for (const name of after.required ?? []) if (!before.required?.includes(name)) yield `now requires ${name}`;
  if (after.additionalProperties === false && before.additionalProperties !== false) yield 'refuses other fields';
}

/** Answers may gain fields and enum values, and their limits are no promise. */
function* outputChanges(before: Schema, after: Schema): Generator<string> {
  for (const keyword of OPAQUE_SHAPES) {
    if (keyword in before && !isDeepStrictEqual(before[keyword], after[keyword])) yield `has another ${keyword}`;
  }
  for (const name of before.required ?? []) {
    if (after.properties?.[name] && !after.required?.includes(name)) yield `may leave out ${name}`;
  }
}

function* branchChanges(place: string, before: Schema, after: Schema, comparison: Comparison): Generator<string> {
  const isInput = comparison.direction === 'input';
  for (const change of (isInput ? inputChanges : outputChanges)(before, after)) yield `${place} ${change}`;

  for (const [name, field] of Object.entries(before.properties ?? {})) {
    const kept = after.properties?.[name];
    yield* kept ? schemaChanges(`${place}.${name}`, field, kept, comparison) : [`${place}.${name} is gone`];
  }
  for (const keyword of ['items', 'additionalProperties', 'propertyNames'] as const) {
    const [was, is] = [before[keyword], after[keyword]];
    if (was === false || is === false || !(was || is)) continue;
    const [wasSchema = {}, isSchema = {}] = [was, is].map((part) => (typeof part === 'object' ? part : {}));
    yield* schemaChanges(`${place}[]`, wasSchema, isSchema, comparison);
  }
}

/** What breaks a client: an input that was valid and is not, or an output that it could not have met. */
export function schemaChanges(place: string, before: Schema, after: Schema, comparison: Comparison): string[] {
  const { direction, named, within = [] } = comparison;
  if (before.$ref && within.includes(before.$ref)) return [];
  const inner = before.$ref ? { ...comparison, within: [...within, before.$ref] } : comparison;
  const [was, is] = [branchesOf(before, named.before), branchesOf(after, named.after)];
  const isInput = direction === 'input';

  return (isInput ? was : is).flatMap((sent) => {
    const [closest] = (isInput ? is : was)
      .filter((expected) => covers(expected, sent))
      .map((expected) => [...branchChanges(place, isInput ? sent : expected, isInput ? expected : sent, inner)])
      .sort((one, other) => one.length - other.length);
    return closest ?? `${place} ${isInput ? 'no longer takes' : 'may now be of'} the type ${sent.type ?? 'any'}`;
  });
}
