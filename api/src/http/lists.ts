import type { FastifyReply } from 'fastify';
import { type Expression, type OrderByItemBuilder, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { z } from 'zod';
import { type Cell, type Format, MEDIA_TYPES, streamTable } from '../platform/spreadsheets/write-table.ts';
import { line, listOf, paging } from './fields.ts';

const ROWS_PER_READ = 2000;

/** What each sort key orders by: a column such as `stores.name`, or an expression. */
export type Sorts = Record<string, string | Expression<unknown>>;

export interface ListQuery {
  offset: number;
  limit: number;
  sortOrder: string;
  q?: string;
  format?: Format;
}

/** The parameters that every list has. Extend it with the list's own filters. */
export const listQuery = <Key extends string>(
  keys: readonly Key[],
  defaultOrder: `${NoInfer<Key>}_${'ASC' | 'DESC'}`,
) =>
  z.object({
    ...paging(20, 1000),
    q: line(100).optional().describe('Words that must all occur'),
    sortOrder: z.enum(keys.flatMap((key) => [`${key}_ASC`, `${key}_DESC`])).default(defaultOrder),
    format: z.enum(['csv', 'xlsx']).optional().describe('Download every matching row, whatever `offset` and `limit`'),
  });

/** The `response` of a list route. */
export const listResponse = (item: z.ZodType) => ({
  200: {
    content: {
      'application/json': { schema: listOf(item) },
      [MEDIA_TYPES.csv]: { schema: z.unknown() },
      [MEDIA_TYPES.xlsx]: { schema: z.unknown() },
    },
  },
});

/** True where every word of `q` occurs in one of the columns, in any letter case. */
export function containsWords(q: string | undefined, columns: string[]): RawBuilder<boolean> {
  const text = sql`concat_ws(' ', ${sql.join(columns.map((column) => sql.ref(column)))})`;
  const patterns = (q?.split(/\s+/) ?? []).filter(Boolean).map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  return patterns.length > 0 ? sql`${text} ilike all(${patterns}::text[])` : sql`true`;
}

/** The same, but far quicker and blind to accents, for a text that the database has stored `folded`. */
export function foldedContainsWords(q: string | undefined, text: Expression<unknown>): RawBuilder<boolean> {
  const words = (q?.split(/\s+/) ?? []).filter(Boolean);
  return sql`(${sql.join([sql`true`, ...words.map((word) => sql`strpos(${text}, folded(${word})) > 0`)], sql` and `)})`;
}

export interface ListSource<Item> {
  total(): Promise<number>;
  page(offset: number, limit: number): Promise<Item[]>;
}

/** Pages through a filtered query in the order asked for. The `id` column settles ties. */
export function queryList<Tables, Table extends keyof Tables, Row, Item>(
  matches: SelectQueryBuilder<Tables, Table, Row>,
  { sorts, sortOrder, id }: { sorts: Sorts; sortOrder: string; id: string },
  toItems: (rows: Row[]) => Item[] | Promise<Item[]>,
): ListSource<Item> {
  const [, key = '', direction] = /^(.+)_(ASC|DESC)$/.exec(sortOrder) ?? [];
  const sort = sorts[key] ?? id;
  const directed = (order: OrderByItemBuilder): OrderByItemBuilder =>
    direction === 'ASC' ? order.asc() : order.desc();
  const ordered = matches
    .orderBy(typeof sort === 'string' ? sql.ref(sort) : sort, (order) =>
      sort === id ? directed(order) : directed(order).nullsLast(),
    )
    .orderBy(sql.ref(id), directed);
  return {
    async total() {
      const counted = await matches.clearSelect().select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
      return (counted as { total: number }).total;
    },
    page: async (offset, limit) => toItems((await ordered.offset(offset).limit(limit).execute()) as Row[]),
  };
}

/** Every field of an item that is not an object itself, such as `['address', 'city']`. */
function fieldPaths(schema: z.core.$ZodType): string[][] {
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) return fieldPaths(schema.unwrap());
  if (!(schema instanceof z.ZodObject)) return [[]];
  return Object.entries(schema.shape).flatMap(([name, field]) => fieldPaths(field).map((path) => [name, ...path]));
}

function cellOf(value: unknown): Cell {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (Array.isArray(value)) return value.map((item) => cellOf(item?.name ?? item)).join(', ');
  return JSON.stringify(value);
}

async function* rowsOf(item: z.ZodType, source: ListSource<unknown>): AsyncGenerator<Cell[][]> {
  const paths = fieldPaths(item);
  yield [paths.map((path) => path.join('.'))];
  const valueAt = (record: unknown, path: string[]): unknown => path.reduce((part, name) => Object(part)[name], record);
  for (let offset = 0; ; offset += ROWS_PER_READ) {
    const items = await source.page(offset, ROWS_PER_READ);
    yield items.map((record) => paths.map((path) => cellOf(valueAt(record, path))));
    if (items.length < ROWS_PER_READ) return;
  }
}

/** Answers with one page or, for `format`, with a file of all rows that has a column for each field of `item`. */
export async function sendList<Item extends z.ZodType>(
  reply: FastifyReply,
  { offset, limit, format }: ListQuery,
  { name, item, source }: { name: string; item: Item; source: ListSource<z.infer<Item>> },
): Promise<FastifyReply> {
  if (!format) {
    const [list, total] = await Promise.all([source.page(offset, limit), source.total()]);
    return reply.send({ list, total });
  }
  return reply
    .type(MEDIA_TYPES[format])
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(streamTable(rowsOf(item, source), format));
}
