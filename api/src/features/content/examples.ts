import { ALL_PARTNERS } from '../audiences/stored-audience.ts';
import type { Article, ArticleDetails, ArticleSource, Category, PublicPage } from './schemas.ts';

export const TAG = 'Help and content';

const WHEN = '2026-05-04T09:30:00.000Z';

export const EXAMPLE_TEXT = {
  title: 'Change your opening hours',
  summary: 'They show in the locator at once.',
  body: 'Open **Stores**.',
};
export const EXAMPLE_HTML = '<p>Open <strong>Stores</strong>.</p>\n';

const SHARED = {
  ...({ id: 7, kind: 'HELP', status: 'LIVE', picture: null, link: null, position: 0 } as const),
  publishedFrom: WHEN,
  publishedUntil: null,
};

export const EXAMPLE_ARTICLE: Article = {
  ...SHARED,
  category: { id: 2, name: 'Stores' },
  language: 'en',
  languages: ['en'],
  title: EXAMPLE_TEXT.title,
  summary: EXAMPLE_TEXT.summary,
  updatedAt: WHEN,
};

export const EXAMPLE_DETAILS: ArticleDetails = { ...EXAMPLE_ARTICLE, html: EXAMPLE_HTML, files: [] };

export const EXAMPLE_SOURCE: ArticleSource = {
  ...SHARED,
  brand: 'default',
  categoryID: 2,
  published: true,
  audience: ALL_PARTNERS,
  audiencePartners: [],
  forConsumers: false,
  texts: { en: EXAMPLE_TEXT },
  files: [],
};

export const EXAMPLE_CATEGORY: Category = {
  id: 2,
  kind: 'HELP',
  name: 'Stores',
  names: { en: 'Stores', de: 'Filialen' },
  position: 0,
  articleCount: 4,
};

export const EXAMPLE_PAGE: PublicPage = {
  kind: 'IMPRINT',
  url: 'https://dealers.example.com/-/pages/default/imprint',
  language: 'en',
  languages: ['de', 'en'],
  title: 'Imprint',
  html: '<p>Example Ltd, 1 Harbour Street</p>\n',
  updatedAt: WHEN,
};
