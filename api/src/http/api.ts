import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Example {
  request?: unknown;
  response?: unknown;
}

interface Operation {
  operationId: string;
  summary: string;
  tags: string[];
  security: [];
  'x-example': Example;
}

/** Describes a route that anyone may call. */
export const publicOperation = (tag: string, operationId: string, summary: string, example: Example): Operation => ({
  operationId,
  summary,
  tags: [tag],
  security: [],
  'x-example': example,
});

/** Route options that let browsers and CDNs keep a good answer. */
export const cachedFor = (seconds: number): { cacheSeconds: number } => ({ cacheSeconds: seconds });

declare module 'fastify' {
  interface FastifyContextConfig {
    cacheSeconds?: number;
  }
}
