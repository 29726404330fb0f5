import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { useLanguage } from '../../lib/texts.ts';

export type Article = Schemas['Article'];
export type Kind = Article['kind'];
export type ListedKind = Schemas['ArticleCategory']['kind'];

export const LISTED_KINDS: ListedKind[] = ['HELP', 'NEWS', 'HIGHLIGHT', 'LIBRARY', 'VIDEO', 'DOWNLOAD'];
export const KINDS: Kind[] = [...LISTED_KINDS, 'TERMS', 'ABOUT', 'IMPRINT', 'PRIVACY'];

export const isListed = (kind: Kind): kind is ListedKind => LISTED_KINDS.some((own) => own === kind);
export const isNews = (kind: Kind): boolean => kind === 'NEWS' || kind === 'HIGHLIGHT';

/** The part of the portal in which a kind is read. */
export const placeOf = (kind: Kind): 'news' | 'help' | 'library' =>
  isNews(kind) ? 'news' : kind === 'HELP' || !isListed(kind) ? 'help' : 'library';

export const pathOf = ({ id, kind }: Pick<Article, 'id' | 'kind'>): string => `/${placeOf(kind)}/${id}`;

/** What decides which texts the user gets. */
export const useReader = (): { brand: string; language: string } => ({
  brand: useBrand().slug,
  language: useLanguage(),
});
