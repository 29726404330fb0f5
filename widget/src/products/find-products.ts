import { type PostBody, type Product, post } from '../api.ts';
import type { Widget } from '../widget.ts';

const KEPT_MS = 5 * 60_000;

interface Found {
  list: Product[];
  total: number;
}

/** The search is a POST, whose answers no browser keeps. */
const kept = new Map<string, Found>();

export async function findProducts(
  { scope }: Widget,
  search: PostBody<'/v2/consumer/product'>,
  signal: AbortSignal,
): Promise<Found> {
  const key = JSON.stringify([scope, search]);
  const known = kept.get(key);
  if (known) return known;
  const found = await post('/v2/consumer/product', scope, search, signal);
  kept.set(key, found);
  setTimeout(() => kept.delete(key), KEPT_MS);
  return found;
}
