import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'sign-up',
  pages: [
    { path: '/new-account', public: true, load: () => import('./SignUpPage.tsx') },
    { path: '/take-over/$token', public: true, load: () => import('./TakeOverPage.tsx') },
  ],
};
