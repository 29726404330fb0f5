import type { FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';
import type { Api } from './api.ts';
import { numeric, paging } from './fields.ts';

const PAGING = {
  offset: paging(0, 0).offset,
  limit: numeric(z.int().min(0)).optional().describe('Default: the whole list'),
};

const hasField = (schema: unknown, name: string): boolean => schema instanceof z.ZodObject && name in schema.shape;

async function cutToPage({ query }: FastifyRequest, _reply: unknown, answer: unknown): Promise<unknown> {
  const { offset, limit = Number.POSITIVE_INFINITY } = query as { offset: number; limit?: number };
  const whole = answer as { list: unknown[] };
  return { ...whole, list: whole.list.slice(offset, offset + limit) };
}

function addPaging(route: RouteOptions): void {
  const { querystring = z.object({}), response } = route.schema ?? {};
  const isList = route.method === 'GET' && hasField(Object(response)[200], 'list');
  if (!isList || !(querystring instanceof z.ZodObject) || hasField(querystring, 'limit')) return;
  route.schema = { ...route.schema, querystring: querystring.safeExtend(PAGING) };
  route.preSerialization = [route.preSerialization ?? [], cutToPage].flat();
}

/** Every list takes `offset` and `limit`. A route whose list is short builds all of it, and is cut here. */
export function pageWholeLists(api: Api): void {
  api.addHook('onRoute', addPaging);
}
