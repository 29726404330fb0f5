import { z } from 'zod';
import {
  brandQuery,
  flag,
  id,
  ignoringReadOnly,
  languageQuery,
  line,
  numeric,
  uploadedImage,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { MOST_LEVELS } from './class-tree.ts';
import { validEan } from './ean.ts';
import { product } from './schemas.ts';

export const LONGEST = { name: 200, family: 100, articleNumber: 100, className: 100 };
export const MOST_WATTS = 1_000_000;

const ean = line(30)
  .refine(validEan, {
    error: 'Must have 8, 12, 13 or 14 digits and the right check digit',
    params: { code: 'invalid_ean' },
  })
  .overwrite((text) => validEan(text) ?? text);

const image = z.union([uploadedImage, z.url({ protocol: /^https?$/ }).max(500)]).nullable();

export const catalogQuery = brandQuery.extend(languageQuery.shape);

export const catalogProduct = z
  .object({
    ...product.shape,
    family: z.string().nullable(),
    watts: z.int().nullable(),
    classPath: z.string().nullable().describe('In `language`, such as `Kitchen > Coffee`'),
    archived: z.boolean(),
    brand: z.string().describe("The brand's slug"),
  })
  .meta({ id: 'CatalogProduct' });
export type CatalogProduct = z.infer<typeof catalogProduct>;

export const productsQuery = listQuery(['NAME', 'FAMILY', 'WATTS', 'ARTICLE_NUMBER', 'EAN', 'ID'], 'NAME_ASC').extend({
  ...catalogQuery.shape,
  classOfGoodsID: numeric(id).optional().describe('Includes the classes below it'),
  family: line(LONGEST.family).optional(),
  campaignID: numeric(id).optional(),
  archived: flag.default(false).describe('The archived products, in place of the others'),
});
export type ProductsQuery = z.infer<typeof productsQuery>;

const productFields = z.strictObject({
  name: line(LONGEST.name).min(1),
  family: line(LONGEST.family).min(1).nullable(),
  watts: z.int().min(1).max(MOST_WATTS).nullable(),
  ean: ean.nullable(),
  articleNumber: line(LONGEST.articleNumber).min(1).nullable(),
  image,
  classOfGoodsID: id.nullable(),
  archived: z.boolean(),
});

export const newProduct = productFields.partial().extend({ name: productFields.shape.name });
export type ProductForm = z.infer<typeof newProduct>;
export const productPatch = ignoringReadOnly(productFields.partial(), catalogProduct);
export type ProductPatch = z.infer<typeof productPatch>;

export const family = z.object({ name: z.string(), productCount: z.int() }).meta({ id: 'ProductFamily' });
export type Family = z.infer<typeof family>;

export const catalogClass = z
  .object({
    id,
    parentID: id.nullable(),
    level: z.int().describe(`1 at the top, and at most ${MOST_LEVELS}`),
    name: z.string().describe('In `language`, else in English, else in any'),
    path: z.string(),
    names: z.record(z.string(), z.string()),
    image: product.shape.image,
    productCount: z.int().describe('With the classes below it, without archived products'),
  })
  .meta({ id: 'CatalogClass' });
export type CatalogClass = z.infer<typeof catalogClass>;

const classFields = z.strictObject({
  names: z
    .record(z.string().regex(/^[a-z]{2,3}$/), line(LONGEST.className).min(1))
    .refine((names) => Object.keys(names).length > 0, { error: 'Needs a name', params: { code: 'required' } })
    .refine((names) => Object.keys(names).length <= 50, 'At most 50 languages')
    .describe('By language code. They replace the former names.'),
  parentID: id.nullable(),
  image,
});

export const newClass = classFields.partial({ parentID: true, image: true });
export type ClassForm = z.infer<typeof newClass>;
export const classPatch = ignoringReadOnly(classFields.partial(), catalogClass);
export type ClassPatch = z.infer<typeof classPatch>;
