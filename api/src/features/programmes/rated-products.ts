import { z } from 'zod';
import { id } from '../../http/fields.ts';
import { containsWords, type ListQuery, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { dayIn } from './calendar.ts';
import { rateFor } from './rates.ts';
import type { Programme } from './tables.ts';

export const ratedProduct = z
  .object({
    id,
    name: z.string(),
    family: z.string().nullable(),
    watts: z.int().nullable(),
    coinsPerKw: z.number().nullable().describe('For an installation today; null if no rate covers it'),
  })
  .meta({ id: 'RatedProduct' });

export function findRatedProducts(
  db: Db,
  programme: Programme,
  { q, sortOrder }: ListQuery,
  now: Date,
): ListSource<z.infer<typeof ratedProduct>> {
  const matches = db
    .selectFrom('products')
    .select(['id', 'name', 'family', 'watts'])
    .where('brandId', '=', programme.brandId)
    .where('archived', '=', false)
    .where(containsWords(q, ['name', 'family']));
  const today = dayIn(programme, now);
  return queryList(matches, { sorts: { NAME: 'searchText' }, sortOrder, id: 'id' }, (products) =>
    products.map((product) => ({
      ...product,
      coinsPerKw: rateFor(programme.rates, { ...product, model: product.name }, today)?.coinsPerKw ?? null,
    })),
  );
}
