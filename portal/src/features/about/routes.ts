import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  pages: [
    { path: '/about', load: () => import('./AboutPage.tsx') },
    { path: '/terms', load: () => import('./TermsPage.tsx') },
  ],
};
