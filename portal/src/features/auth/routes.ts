import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'auth',
  pages: [{ path: '/login', public: true, load: () => import('./LoginPage.tsx') }],
};
