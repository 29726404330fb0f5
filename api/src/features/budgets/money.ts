import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type ListQuery, type ListSource, sendList } from '../../http/lists.ts';
import { inUnits, type Money, money } from '../ledger/amounts.ts';

const isMoney = (field: unknown): boolean =>
  field === money || (field instanceof z.ZodNullable && field.unwrap() === money);

/** Like `sendList`, but a file has amounts as an accountant reads them, 12.5 and not 1250, beside one `currency`. */
export function sendMoneyList<Item extends z.ZodObject>(
  reply: FastifyReply,
  query: ListQuery,
  list: { name: string; item: Item; source: ListSource<z.infer<Item>> },
): Promise<FastifyReply> {
  if (!query.format) return sendList(reply, query, list);
  const { shape } = list.item;
  const names = Object.keys(shape).filter((name) => isMoney(shape[name]));
  const item = z.object({
    ...shape,
    ...Object.fromEntries(names.map((name) => [name, z.number()])),
    currency: z.string(),
  });
  function toRow(record: Record<string, unknown>) {
    const amounts = names.flatMap((name) => (record[name] ? [[name, record[name] as Money] as const] : []));
    const numbers = Object.fromEntries(amounts.map(([name, value]) => [name, inUnits(value)]));
    return { ...record, ...numbers, currency: amounts[0]?.[1].currency ?? '' };
  }
  const page = async (offset: number, limit: number) => (await list.source.page(offset, limit)).map(toRow);
  return sendList(reply, query, { name: list.name, item, source: { ...list.source, page } });
}
