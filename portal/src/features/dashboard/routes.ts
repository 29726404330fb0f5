import { IconLayoutDashboard } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'dashboard',
  pages: [{ path: '/', load: () => import('./DashboardPage.tsx') }],
  navigation: [{ path: '/', label: 'nav.dashboard', icon: IconLayoutDashboard, group: 'main', order: 0 }],
};
