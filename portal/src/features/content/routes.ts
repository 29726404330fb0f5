import { IconBooks, IconHelpCircle, IconNews, IconWriting } from '@tabler/icons-react';
import type { Feature, PageRoute } from '../../app/feature.ts';

const editing = { parent: '/content', permission: 'content.write' } as const;

const readerUnder = (parent: string): PageRoute => ({
  path: `${parent}/$id`,
  parent,
  load: () => import('./ArticlePage.tsx'),
});

export const feature: Feature = {
  texts: 'content',
  pages: [
    { path: '/help', load: () => import('./HelpPage.tsx') },
    { path: '/news', load: () => import('./NewsPage.tsx') },
    { path: '/library', load: () => import('./LibraryPage.tsx') },
    ...['/help', '/news', '/library'].map(readerUnder),
    { path: '/content', ...editing, load: () => import('./editor/ContentPage.tsx') },
    { path: '/content/new', ...editing, load: () => import('./editor/NewArticlePage.tsx') },
    { path: '/content/$id', ...editing, load: () => import('./editor/EditArticlePage.tsx') },
  ],
  navigation: [
    { path: '/news', label: 'nav.news', icon: IconNews, group: 'help', order: 10 },
    { path: '/library', label: 'nav.library', icon: IconBooks, group: 'help', order: 20 },
    { path: '/help', label: 'nav.help', icon: IconHelpCircle, group: 'help', order: 30 },
    { path: '/content', label: 'nav.content', icon: IconWriting, group: 'help', order: 50 },
  ],
  cards: [
    { load: () => import('./HighlightsCard.tsx'), order: 70, width: 'half' },
    { load: () => import('./NewsCard.tsx'), order: 71, width: 'half' },
  ],
};
