import { IconLanguage } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'translations',
  pages: [{ path: '/translations', permission: 'content.write', load: () => import('./TranslationsPage.tsx') }],
  navigation: [{ path: '/translations', label: 'nav.translations', icon: IconLanguage, group: 'admin', order: 70 }],
};
