import { IconShieldLock } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'privacy',
  pages: [{ path: '/privacy', permission: 'privacy.manage', load: () => import('./PrivacyPage.tsx') }],
  navigation: [{ path: '/privacy', label: 'nav.privacy', icon: IconShieldLock, group: 'admin', order: 35 }],
};
