import { z } from 'zod';
import { link } from '../../core/brand-settings.ts';
import {
  brandQuery,
  commaList,
  id,
  ignoringReadOnly,
  instant,
  languageQuery,
  line,
  named,
  numeric,
  paragraph,
  uploadedImage,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { attachment } from '../attachments/attachments.ts';
import { audience, audienceInput } from '../audiences/audience.ts';
import { ARTICLE_KINDS, LISTED_KINDS, PAGE_KINDS } from './tables.ts';

const kind = z.enum(ARTICLE_KINDS);
const status = z.enum(['DRAFT', 'SCHEDULED', 'LIVE', 'EXPIRED']);
const position = z.int().min(0).max(9999).describe('Lower ones come first');
const markdown = paragraph(100_000).describe('Markdown. HTML in it stays text.');
const moment = z.iso
  .datetime({ offset: true })
  .refine((text) => text >= '1970' && text < '3000', 'Must be between 1970 and 2999');

/** Values by the code of their language. */
export const byLanguage = <Value extends z.ZodType>(value: Value) =>
  z
    .record(z.string().regex(/^[a-z]{2,3}$/, 'Must be a language code such as de'), value)
    .refine((values) => Object.keys(values).length <= 50, 'Must have at most 50 languages');

export const localQuery = brandQuery.extend(languageQuery.shape);

export const article = z
  .object({
    id,
    kind,
    category: named.nullable(),
    status,
    language: z.string().describe('Of the text: the one asked for, else English, else any'),
    languages: z.array(z.string()),
    title: z.string(),
    summary: z.string(),
    picture: z.string().nullable(),
    link: z.string().nullable(),
    position,
    publishedFrom: instant.nullable(),
    publishedUntil: instant.nullable(),
    updatedAt: instant,
  })
  .meta({ id: 'Article' });
export type Article = z.infer<typeof article>;

export const articleDetails = article
  .extend({ html: z.string().describe('The text, safe to put into a page'), files: z.array(attachment) })
  .meta({ id: 'ArticleDetails' });
export type ArticleDetails = z.infer<typeof articleDetails>;

export const articleSource = articleDetails
  .pick({ id: true, kind: true, status: true, picture: true, link: true, position: true, files: true })
  .extend({
    brand: z.string(),
    categoryID: id.nullable(),
    published: z.boolean(),
    publishedFrom: instant.nullable(),
    publishedUntil: instant.nullable(),
    audience,
    audiencePartners: z.array(named).describe('The names for `audience.partnerIDs`'),
    forConsumers: z.boolean(),
    texts: z.record(z.string(), z.object({ title: z.string(), summary: z.string(), body: z.string() })),
  })
  .meta({ id: 'ArticleSource' });
export type ArticleSource = z.infer<typeof articleSource>;

const articleText = z.strictObject({
  title: line(200).min(1),
  summary: line(500).default(''),
  body: markdown.default(''),
});
export type ArticleText = z.infer<typeof articleText>;

const changeable = z
  .strictObject({
    categoryID: id.nullable(),
    published: z.boolean().describe("Publishing a public page turns the brand's former one into a draft"),
    publishedFrom: moment.nullable().describe('Default: when it is published'),
    publishedUntil: moment.nullable(),
    position,
    picture: uploadedImage.nullable(),
    link: link.describe('The portal plays a video on YouTube or Vimeo, or an MP4 or WebM file, in place'),
    audience: audienceInput.describe('The partners that see it. Default: all.'),
    forConsumers: z.boolean(),
    texts: byLanguage(articleText.nullable()).describe('Only the languages named change. `null` removes one.'),
  })
  .partial();

export const articlePatch = ignoringReadOnly(changeable, articleSource);
export type ArticlePatch = z.infer<typeof changeable>;

export const newArticle = changeable.extend({ brand: brandQuery.shape.brand, kind, texts: byLanguage(articleText) });
export type NewArticle = z.infer<typeof newArticle>;

export const previewRequest = z.strictObject({ body: markdown });

export const articlesQuery = listQuery(['POSITION', 'PUBLISHED', 'UPDATED', 'TITLE'], 'POSITION_ASC').extend({
  ...localQuery.shape,
  kind: commaList(kind).optional(),
  categoryID: numeric(id).optional(),
  status: commaList(status).optional().describe('Default: `LIVE`. Only editors see the others.'),
});
export type ArticlesQuery = z.infer<typeof articlesQuery>;

const listedKind = z.enum(LISTED_KINDS);

export const category = z
  .object({
    id,
    kind: listedKind,
    name: z.string(),
    names: z.record(z.string(), z.string()),
    position,
    articleCount: z.int().describe('The live ones that the caller may read'),
  })
  .meta({ id: 'ArticleCategory' });
export type Category = z.infer<typeof category>;

const names = byLanguage(line(80).min(1)).refine((own) => Object.keys(own).length > 0, {
  error: 'This field is required',
  params: { code: 'required' },
});

export const newCategory = z.strictObject({
  brand: brandQuery.shape.brand,
  kind: listedKind,
  names,
  position: position.default(0),
});
export type NewCategory = z.infer<typeof newCategory>;

export const categoryPatch = ignoringReadOnly(z.strictObject({ names, position }).partial(), category);
export type CategoryPatch = z.infer<typeof categoryPatch>;

export const categoriesQuery = localQuery.extend({ kind: listedKind.optional() });
export type CategoriesQuery = z.infer<typeof categoriesQuery>;

export const publicPage = articleDetails
  .pick({ language: true, languages: true, title: true, html: true, updatedAt: true })
  .extend({ kind: z.enum(PAGE_KINDS), url: z.string() })
  .meta({ id: 'PublicPage' });
export type PublicPage = z.infer<typeof publicPage>;

export const pagesQuery = localQuery.extend({ kind: publicPage.shape.kind.optional() });
