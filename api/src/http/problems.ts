import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';
import { DatabaseUnavailable } from '../platform/database/errors.ts';
import { type Fault, invalidInput, Problem } from '../platform/problem.ts';
import { MEGABYTE } from '../platform/sizes.ts';
import { pointerTo, unstorableText } from './input-checks.ts';

// Naming it puts it among the components of `openapi.yaml`.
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
    if (!result.success) {
      return { error: invalidInput(result.error.issues.slice(0, MOST_FAULTS).flatMap(faultsOf).slice(0, MOST_FAULTS)) };
    }
    const fault = unstorableText(result.data);
    return fault ? { error: invalidInput([fault]) } : { value: result.data };
  };

const FRAMEWORK_CODES: Record<number, string> = {
  403: 'forbidden',
  404: 'not_found',
  415: 'unsupported_media_type',
};

function asProblem(error: FastifyError | Problem, { routeOptions }: FastifyRequest): Problem | undefined {
  // Fastify stamps its own `code` only on errors that lack one, so a problem arrives unchanged.
  if (error instanceof Problem) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) {
    return new Problem(413, 'body_too_large', `The body is larger than ${routeOptions.bodyLimit / MEGABYTE} MB.`);
  }
  return status < 500 ? new Problem(status, FRAMEWORK_CODES[status] ?? 'malformed_request', error.message) : undefined;
}

const problemJson = ({ status, code, message: detail, errors }: Problem): string =>
  JSON.stringify({ type: 'about:blank', title: STATUS_CODES[status], status, code, detail, errors });

/** A person who opened a page is better served by a sentence than by JSON. */
const isPageVisit = ({ headers, url }: FastifyRequest): boolean =>
  headers['sec-fetch-dest'] === 'document' && !/^\/v\d/.test(url);

export function answerWithProblem(error: FastifyError | Problem, request: FastifyRequest, reply: FastifyReply): void {
  let problem = asProblem(error, request);
  if (error instanceof DatabaseUnavailable) {
    request.log.warn({ err: error.cause }, 'A request found no database');
    problem = new Problem(503, 'database_unavailable', error.message);
  }
  if (!problem) {
    request.log.error({ err: error }, 'A request failed');
    problem = new Problem(500, 'internal_error', `Something went wrong on our side (request ${request.id}).`);
  }
  const { status } = problem;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  reply.removeHeader('content-disposition').status(status).header('cache-control', 'no-store');
  if (isPageVisit(request)) reply.type('text/plain; charset=utf-8').send(problem.message);
  else reply.type('application/problem+json').send(problemJson(problem));
}

const UNREADABLE_REQUESTS: Record<string, Problem> = {
  HPE_HEADER_OVERFLOW: new Problem(
    431,
    'headers_too_large',
    `The address and the headers together are larger than ${maxHeaderSize / 1024} KB.`,
  ),
  ERR_HTTP_REQUEST_TIMEOUT: new Problem(408, 'request_timeout', 'The request took too long to arrive.'),
};

/** For what Node refuses before there is a request to reply to. */
export function answerUnreadableRequest({ code }: { code: string }, socket: Socket): void {
  const problem = UNREADABLE_REQUESTS[code] ?? new Problem(400, 'malformed_request', 'The request is not valid HTTP.');
  const body = problemJson(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    'content-type: application/problem+json',
    `content-length: ${body.length}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
