import type { Generated } from 'kysely';
import type { Names } from '../../core/languages.ts';
import type { Json } from '../../platform/database/tables.ts';
import type { AudienceColumns } from '../audiences/stored-audience.ts';

/** Signed-in users browse these. */
export const LISTED_KINDS = ['HELP', 'NEWS', 'HIGHLIGHT', 'LIBRARY', 'VIDEO', 'DOWNLOAD'] as const;
/** Anyone may read these, and a brand publishes one of each. */
export const PAGE_KINDS = ['TERMS', 'ABOUT', 'IMPRINT', 'PRIVACY'] as const;
export const ARTICLE_KINDS = [...LISTED_KINDS, ...PAGE_KINDS] as const;
export type ArticleKind = (typeof ARTICLE_KINDS)[number];
export type PageKind = (typeof PAGE_KINDS)[number];

export const isPage = (kind: ArticleKind): kind is PageKind => PAGE_KINDS.some((own) => own === kind);

export const aboutArticle = (id: number): string => `article:${id}`;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    articleCategories: {
      id: Generated<number>;
      brandId: number;
      kind: (typeof LISTED_KINDS)[number];
      names: Json<Names>;
      position: number;
    };
    articles: AudienceColumns & {
      id: Generated<number>;
      brandId: number;
      kind: ArticleKind;
      categoryId: number | null;
      published: boolean;
      publishedFrom: Date | null;
      publishedUntil: Date | null;
      position: number;
      picture: string | null;
      link: string | null;
      forConsumers: boolean;
      updatedAt: Date;
    };
    /** Every article has at least one. */
    articleTexts: {
      articleId: number;
      language: string;
      title: string;
      summary: string;
      /** Markdown. */
      body: string;
      /** What a search looks at. */
      foldedTitle: string;
      foldedText: string;
    };
  }
}
