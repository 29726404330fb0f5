// What holds for all input, whatever a route's schema says.
import { type Fault, invalidInput, Problem } from '../platform/problem.ts';
import type { Api } from './api.ts';

const DEEPEST = 32;
/** Real JSON takes far more. */
const FEWEST_BYTES_PER_VALUE = 16;
/** PostgreSQL refuses the first in any text, and the second in JSON. */
const NUL_OR_LONE_SURROGATE = /[\0\p{Cs}]/u;

export const pointerTo = (path: PropertyKey[]): string =>
  path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

/** A file's bytes or stream is none. */
const isContainer = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) ||
  (typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype);

function pathToUnstorable(value: unknown): string[] | undefined {
  if (typeof value === 'string') return NUL_OR_LONE_SURROGATE.test(value) ? [] : undefined;
  if (!isContainer(value)) return undefined;
  for (const key in value) {
    const path = pathToUnstorable(key) ?? pathToUnstorable(value[key]);
    if (path) return [key, ...path];
  }
  return undefined;
}

/** The first text in a validated input that no database can hold. */
export function unstorableText(input: unknown): Fault | undefined {
  const path = pathToUnstorable(input);
  return path && { pointer: pointerTo(path), code: 'invalid_value', detail: 'Must be Unicode text without NUL' };
}

function countValues(value: unknown, depth: number): number {
  if (!isContainer(value)) return 1;
  if (depth > DEEPEST) {
    throw invalidInput([{ pointer: '', code: 'too_deep', detail: `Must be nested at most ${DEEPEST} levels deep` }]);
  }
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return parts.reduce<number>((count, part) => count + countValues(part, depth + 1), 1);
}

/** A schema reports on every item of a list that has no greatest length, and each report is far larger than `{},`. */
export function limitJsonBodies(api: Api): void {
  api.addHook('preValidation', (request, _reply, done) => {
    if (!isContainer(request.body)) return done();
    const most = request.routeOptions.bodyLimit / FEWEST_BYTES_PER_VALUE;
    if (countValues(request.body, 1) <= most) return done();
    done(new Problem(413, 'body_too_large', `The body has more than ${most.toLocaleString('en')} values.`));
  });
}
