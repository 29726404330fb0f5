import { IconSettings } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'settings',
  pages: [{ path: '/settings', permission: 'brands.write', load: () => import('./SettingsPage.tsx') }],
  navigation: [{ path: '/settings', label: 'nav.settings', icon: IconSettings, group: 'admin', order: 90 }],
};
