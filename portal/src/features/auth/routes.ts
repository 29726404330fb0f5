import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'auth',
  pages: [
    { path: '/login', public: true, load: () => import('./LoginPage.tsx') },
    { path: '/recover-password', public: true, load: () => import('./RecoveryPage.tsx') },
    { path: '/recover-password/$token', public: true, load: () => import('./MailedLinkPage.tsx') },
    { path: '/confirm/$token', public: true, load: () => import('./MailedLinkPage.tsx') },
  ],
};
