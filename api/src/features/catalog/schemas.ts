import { z } from 'zod';
import { id, line, paging } from '../../http/fields.ts';

export const product = z
  .object({
    id,
    name: z.string(),
    ean: z.string().nullable(),
    articleNumber: z.string().nullable(),
    image: z.string().nullable().describe('A URL, which may be relative to this server'),
    classOfGoodsID: id.nullable(),
  })
  .meta({ id: 'Product' });
export type Product = z.infer<typeof product>;

export const productSearch = z.strictObject({
  q: line(100).optional().describe('Words of the name, or an EAN or article number'),
  product: line(200).optional().describe('Exactly one EAN, article number, name or id'),
  classOfGoodsID: id.optional().describe('Includes the classes below it'),
  country: z.string().max(100).optional().describe('Ignored: a brand has one catalog for all countries'),
  enabledPortals: z.unknown().optional().describe('Ignored: a brand has one catalog for all portals'),
  ...paging(10, 150),
});
export type ProductSearch = z.infer<typeof productSearch>;

export const classOfGoods = z
  .object({
    id,
    parentID: id.nullable(),
    level: z.int().describe('1 at the top'),
    name: z.string(),
    image: z.string().nullable().describe('A URL, which may be relative to this server'),
  })
  .meta({ id: 'ClassOfGoods' });
export type ClassOfGoods = z.infer<typeof classOfGoods>;

export const rating = z
  .object({ value: z.number().min(0).max(5).describe('The mean, to one decimal; 0 without ratings'), count: z.int() })
  .meta({ id: 'Rating' });
export type Rating = z.infer<typeof rating>;
