import { type RawBuilder, sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { nameIn } from '../../core/languages.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { audienceOf, meantFor, namedPartners } from '../audiences/stored-audience.ts';
import { renderMarkdown } from './markdown.ts';
import type { Article, ArticleDetails, ArticleSource, ArticlesQuery } from './schemas.ts';
import { aboutArticle, PAGE_KINDS } from './tables.ts';

const statusAt = (now: Date): RawBuilder<Article['status']> => sql`case
  when not articles.published then 'DRAFT'
  when articles.published_from > ${now} then 'SCHEDULED'
  when articles.published_until <= ${now} then 'EXPIRED'
  else 'LIVE' end`;

/** True for the live articles whose audience the actor is in. Staff are in every audience. */
export function liveFor(actor: Actor, now: Date): RawBuilder<boolean> {
  const isLive = sql<boolean>`${statusAt(now)} = 'LIVE'`;
  if (isStaffReach(actor.reach)) return isLive;
  const isMeant = actor.partnerId ? meantFor('articles', actor.partnerId) : sql`articles.for_consumers`;
  return sql`(${isLive} and (${isMeant} or articles.kind = any(${PAGE_KINDS}::text[])))`;
}

const readableBy = (actor: Actor, now: Date): RawBuilder<boolean> =>
  sql`(${brandInReach(actor, 'articles.brandId')} and ${can(actor, 'content.write') ? sql`true` : liveFor(actor, now)})`;

/** Each article with its `text` in the language, else in English, else in any. */
export const articlesIn = (db: Db, language: string) =>
  db
    .selectFrom('articles')
    .innerJoinLateral(
      (row) =>
        row
          .selectFrom('articleTexts')
          .selectAll()
          .whereRef('articleId', '=', 'articles.id')
          .orderBy(sql`language <> ${language}, language <> 'en', language`)
          .limit(1)
          .as('text'),
      (join) => join.onTrue(),
    )
    .selectAll('articles')
    .select(['text.language', 'text.title', 'text.summary'])
    .select(
      sql<string[]>`array(select language from article_texts where article_id = articles.id order by 1)`.as(
        'languages',
      ),
    );

const articlesInReach = (db: Db, actor: Actor, language: string, now: Date) =>
  articlesIn(db, language)
    .leftJoin('articleCategories as category', 'category.id', 'categoryId')
    .select(['category.names as categoryNames', statusAt(now).as('status')])
    .where(readableBy(actor, now));

type Row = Awaited<ReturnType<ReturnType<typeof articlesInReach>['execute']>>[number];

const datesOf = (row: Pick<Row, 'publishedFrom' | 'publishedUntil'>) => ({
  publishedFrom: row.publishedFrom?.toISOString() ?? null,
  publishedUntil: row.publishedUntil?.toISOString() ?? null,
});

function describe(row: Row, wantedLanguage: string): Article {
  const { id, kind, status, language, languages, title, summary, picture, link, position, categoryId } = row;
  return {
    ...{ id, kind, status, language, languages, title, summary, picture, link, position, ...datesOf(row) },
    category: categoryId ? { id: categoryId, name: nameIn(row.categoryNames ?? {}, wantedLanguage) } : null,
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function findArticles(
  db: Db,
  actor: Actor,
  query: ArticlesQuery,
  now: Date,
): Promise<ListSource<Article>> {
  const { language, kind, categoryID, status, sortOrder } = query;
  const words = fold(query.q ?? '');
  const conditions = [
    sql`articles.brand_id = ${(await actorBrand(db, actor, query.brand)).id}`,
    sql`${statusAt(now)} = any(${status?.length ? status : ['LIVE']}::text[])`,
    containsWords(words, ['text.foldedTitle', 'text.foldedText']),
    kind?.length && sql`articles.kind = any(${kind}::text[])`,
    categoryID && sql`articles.category_id = ${categoryID}`,
  ];
  const matches = articlesInReach(db, actor, language, now).where(
    sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`,
  );
  const sorts = {
    // Matches in the title lead. Among equals, the newest does.
    POSITION: sql`row(not (${containsWords(words, ['text.foldedTitle'])}), articles.position,
      -extract(epoch from articles.published_from))`,
    PUBLISHED: 'articles.publishedFrom',
    UPDATED: 'articles.updatedAt',
    TITLE: 'text.foldedTitle',
  };
  return queryList(matches, { sorts, sortOrder, id: 'articles.id' }, (rows) =>
    rows.map((row) => describe(row, language)),
  );
}

export async function checkArticleInReach(db: Db, actor: Actor, id: number, now: Date): Promise<void> {
  const articles = db.selectFrom('articles').select('id').where(readableBy(actor, now));
  if (!(await articles.where('id', '=', id).executeTakeFirst())) throw notFound('article');
}

export async function readArticle(
  db: Db,
  actor: Actor,
  { id, language }: { id: number; language: string },
  now: Date,
): Promise<ArticleDetails> {
  const articles = articlesInReach(db, actor, language, now).select('text.body');
  const row = await articles.where('articles.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('article');
  const files = await attachmentsOf(db, aboutArticle(id));
  return { ...describe(row, language), html: renderMarkdown(row.body), files };
}

/** An article as its editors work on it. */
export async function readSource(db: Db, editor: Actor, id: number, now: Date): Promise<ArticleSource> {
  const row = await db
    .selectFrom('articles')
    .innerJoin('brands', 'brands.id', 'brandId')
    .selectAll('articles')
    .select(['brands.slug as brand', statusAt(now).as('status')])
    .where(brandInReach(editor, 'brandId'))
    .where('articles.id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('article');
  const texts = await db
    .selectFrom('articleTexts')
    .select(['language', 'title', 'summary', 'body'])
    .where('articleId', '=', id)
    .orderBy('language')
    .execute();
  const { brand, kind, status, published, position, picture, link, forConsumers } = row;
  return {
    ...{ id, brand, kind, status, published, position, picture, link, forConsumers, ...datesOf(row) },
    categoryID: row.categoryId,
    audience: audienceOf(row),
    audiencePartners: await namedPartners(db, row),
    texts: Object.fromEntries(texts.map(({ language, ...text }) => [language, text])),
    files: await attachmentsOf(db, aboutArticle(id)),
  };
}
