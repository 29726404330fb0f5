import { IconMail } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'newsletter',
  pages: [
    { path: '/subscribe', public: true, load: () => import('./SubscribePage.tsx') },
    { path: '/confirm-newsletter/$token', public: true, load: () => import('./LinkPage.tsx') },
    { path: '/unsubscribe/$token', public: true, load: () => import('./LinkPage.tsx') },
    { path: '/subscribers', permission: 'content.write', load: () => import('./SubscribersPage.tsx') },
  ],
  navigation: [{ path: '/subscribers', label: 'nav.subscribers', icon: IconMail, group: 'marketing', order: 80 }],
};
