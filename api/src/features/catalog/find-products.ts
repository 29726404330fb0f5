import { type RawBuilder, sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';
import { loadClassTree } from './class-tree.ts';
import { eanKey, validEan } from './ean.ts';
import type { Product, ProductSearch } from './schemas.ts';

const hasEan = (text: string): RawBuilder<boolean> =>
  validEan(text) ? sql`ltrim(ean, '0') = ${eanKey(text)}` : sql`ean = ${text}`;

/** The products that a shop page means by an EAN, article number or name; failing those, by our id. */
export async function productIdsFor(db: Db, brandId: number, reference: string): Promise<number[]> {
  const products = db.selectFrom('products').select('id').where('brandId', '=', brandId);
  const named = await products
    .where((row) => row.or([hasEan(reference), row.or({ articleNumber: reference, searchText: fold(reference) })]))
    .execute();
  const mayBeId = named.length === 0 && /^\d{1,9}$/.test(reference);
  return (mayBeId ? await products.where('id', '=', Number(reference)).execute() : named).map(({ id }) => id);
}

export async function findProducts(
  db: Db,
  brandId: number,
  { q, product, classOfGoodsID, offset, limit }: ProductSearch,
): Promise<{ list: Product[]; total: number }> {
  let matches = db.selectFrom('products').where('brandId', '=', brandId);
  if (product) {
    matches = matches.where('id', '=', anyOf(await productIdsFor(db, brandId, product)));
  } else {
    matches = matches.where('archived', '=', false);
  }
  if (classOfGoodsID) {
    const branch = (await loadClassTree(db, brandId)).branch(classOfGoodsID);
    matches = matches.where('classId', '=', anyOf(branch));
  }
  if (q) {
    // Folding leaves only letters and digits, so no word can act as a pattern.
    const words = fold(q).split(' ');
    matches = matches.where((row) =>
      row.or([
        row.and(words.map((word) => row('searchText', 'like', `%${word}%`))),
        hasEan(q),
        row(row.fn('lower', ['articleNumber']), '=', q.toLowerCase()),
      ]),
    );
  }

  const { total } = await matches.select((row) => row.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const page = await matches
    .select(['id', 'name', 'ean', 'articleNumber', 'image', 'classId'])
    .orderBy('searchText')
    .orderBy('id')
    .offset(offset)
    .limit(limit)
    .execute();
  return { list: page.map(({ classId, ...rest }) => ({ ...rest, classOfGoodsID: classId })), total };
}
