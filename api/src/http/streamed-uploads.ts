// For files that are too large to hold in memory, and may take longer to arrive than any other body.
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { HOUR_MS, MINUTE_MS } from '../platform/clock.ts';
import { Problem } from '../platform/problem.ts';
import { MEGABYTE } from '../platform/sizes.ts';
import type { Api } from './api.ts';

export const LONGEST_UPLOAD_MS = HOUR_MS;
/** Closing at once, with data unread, could reset the connection before the sender has read the refusal. */
const TIME_TO_READ_A_REFUSAL_MS = 5000;

declare module 'fastify' {
  interface FastifyContextConfig {
    streamsBody?: boolean;
  }
}

/** The `body` of a route that is added through `withStreamedBodies`. Read it with `chunksOf`. */
export const streamedBody = z
  .custom<Readable>((body) => body instanceof Readable, 'Send the file itself as the body')
  .meta({ type: 'string', format: 'binary' });

function cutOffAfter(request: IncomingMessage, milliseconds: number): NodeJS.Timeout {
  const timer = setTimeout(() => request.complete || request.destroy(), milliseconds).unref();
  const stop = (): void => clearTimeout(timer);
  request.once('end', stop).once('close', stop);
  return timer;
}

const hasBody = ({ headers }: FastifyRequest): boolean => 'content-length' in headers || 'transfer-encoding' in headers;

/** Node has one time limit for all requests, which must suit the longest upload. This gives the others a minute. */
export function cutOffSlowBodies(api: Api): void {
  api.addHook('onRequest', (request, _reply, done) => {
    if (hasBody(request) && !request.routeOptions.config.streamsBody) cutOffAfter(request.raw, MINUTE_MS);
    done();
  });
  api.addHook('onError', (request, reply, _error, done) => {
    if (hasBody(request) && !request.raw.complete) {
      // Fastify would close the connection after a body that is too large.
      reply.removeHeader('connection');
      cutOffAfter(request.raw.resume(), TIME_TO_READ_A_REFUSAL_MS);
    }
    done();
  });
}

/** The routes that `add` adds get their body unread, whatever its media type. */
export function withStreamedBodies(api: Api, add: (api: Api) => void): void {
  api.register(async (scope: Api) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, body, done) => done(null, body));
    scope.addHook('onRoute', (route) => {
      route.config = Object.assign(route.config ?? {}, { streamsBody: true });
    });
    add(scope);
  });
}

const tooLarge = (mostBytes: number): Problem =>
  new Problem(413, 'body_too_large', `The file is larger than ${mostBytes / MEGABYTE} MB.`);

async function* readUpTo(request: IncomingMessage, mostBytes: number): AsyncGenerator<Buffer> {
  const silence = cutOffAfter(request, MINUTE_MS);
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      silence.refresh();
      size += chunk.length;
      if (size > mostBytes) break;
      yield chunk;
    }
  } catch {
    throw new Problem(400, 'upload_interrupted', 'The connection was lost before the whole file had arrived.');
  }
  if (size > mostBytes) throw tooLarge(mostBytes);
}

/** Refuses a body that is too large at once if it states its length, and else as soon as it passes the limit. */
export function chunksOf({ raw, headers }: FastifyRequest, mostBytes: number): AsyncIterable<Buffer> {
  if (Number(headers['content-length']) > mostBytes) throw tooLarge(mostBytes);
  return readUpTo(raw, mostBytes);
}
