import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'profile',
  pages: [{ path: '/profile', permission: 'profile', load: () => import('./ProfilePage.tsx') }],
};
