import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';
import { DatabaseUnavailable } from '../platform/database/errors.ts';
import { type Fault, invalidInput, Problem } from '../platform/problem.ts';

export const problemBody = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs'),
    detail: z.string(),
    errors: z.array(z.object({ pointer: z.string(), code: z.string(), detail: z.string() })).optional(),
  })
  .meta({ id: 'Problem' });

const MOST_FAULTS = 200;
const RETRY_AFTER_SECONDS = 5;

const pointerTo = (path: PropertyKey[]): string =>
  path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      pointer: pointerTo([...issue.path, key]),
      code: 'unknown_field',
      detail: 'There is no such field',
    }));
  }
  const pointer = pointerTo(issue.path);
  if (issue.code === 'invalid_type' && issue.input === undefined) {
    return [{ pointer, code: 'required', detail: 'This field is required' }];
  }
  const code = issue.code === 'custom' ? (issue.params?.code ?? 'invalid_value') : issue.code;
  return [{ pointer, code, detail: issue.message }];
}

export const validateWithZod: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (input) => {
    const result = schema.safeParse(input, { reportInput: true });
    if (result.success) return { value: result.data };
    return { error: invalidInput(result.error.issues.flatMap(faultsOf).slice(0, MOST_FAULTS)) };
  };

const FRAMEWORK_CODES: Record<number, string> = {
  403: 'forbidden',
  404: 'not_found',
  413: 'body_too_large',
  415: 'unsupported_media_type',
};

function asProblem(error: FastifyError | Problem): Problem | undefined {
  // Fastify stamps its own `code` only on errors that lack one, so a problem arrives unchanged.
  if (error instanceof Problem) return error;
  const status = error.statusCode ?? 500;
  return status < 500 ? new Problem(status, FRAMEWORK_CODES[status] ?? 'malformed_request', error.message) : undefined;
}

export function answerWithProblem(error: FastifyError | Problem, request: FastifyRequest, reply: FastifyReply): void {
  let problem = asProblem(error);
  if (error instanceof DatabaseUnavailable) {
    request.log.warn({ err: error.cause }, 'A request found no database');
    problem = new Problem(503, 'database_unavailable', error.message);
  }
  if (!problem) {
    request.log.error({ err: error }, 'A request failed');
    problem = new Problem(500, 'internal_error', `Something went wrong on our side (request ${request.id}).`);
  }
  const { status, code, message: detail, errors } = problem;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  reply
    .removeHeader('content-disposition')
    .status(status)
    .type('application/problem+json')
    .header('cache-control', 'no-store')
    .send(JSON.stringify({ type: 'about:blank', title: STATUS_CODES[status], status, code, detail, errors }));
}
