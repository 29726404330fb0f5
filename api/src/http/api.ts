import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Permission } from '../core/permissions.ts';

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
  /** For a status whose answer has another shape. */
  byStatus?: Record<string, unknown>;
}

export interface Operation {
  operationId: string;
  summary: string;
  tags: string[];
  security: Record<string, string[]>[];
  'x-permission'?: Permission;
  'x-example': Example;
}

/** Describes a route that anyone may call. */
export const publicOperation = (
  tag: string,
  operationId: string,
  summary: string,
  example: Example = {},
): Operation => ({
  operationId,
  summary,
  tags: [tag],
  security: [],
  'x-example': example,
});

/** Describes a route for those who have the permission. Its handler gets `request.actor`, and scopes its queries by it. */
export const securedOperation = (
  permission: Permission,
  ...description: Parameters<typeof publicOperation>
): Operation => ({
  ...publicOperation(...description),
  security: [{ bearer: [] }],
  'x-permission': permission,
});

export const NO_CONTENT = { 204: z.void() };

/** For a hot route that builds its answer field by field: checking it against its schema would cost a third of the time. */
export const UNCHECKED_ANSWER = { serializerCompiler: () => JSON.stringify };

/** Route options that let browsers and CDNs keep a good answer. */
export const cachedFor = (seconds: number): { cacheControl: string } => ({
  cacheControl: `public, max-age=${seconds}`,
});

/** For answers in which a change must show within seconds: a CDN absorbs a rush, and browsers always ask. */
export const SHARED_BRIEFLY = { cacheControl: 'public, max-age=0, s-maxage=5' };

declare module 'fastify' {
  interface FastifyContextConfig {
    cacheControl?: string;
  }
}
