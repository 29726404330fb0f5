import { IconChartBar } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const report = { parent: '/reports', permission: 'reports.read', load: () => import('./ReportPage.tsx') } as const;

export const feature: Feature = {
  texts: 'reports',
  pages: [
    { path: '/reports', permission: 'reports.read', load: () => import('./ReportsPage.tsx') },
    { ...report, path: '/reports/$slug' },
    { ...report, path: '/online-reporting' },
  ],
  navigation: [{ path: '/reports', label: 'nav.reports', icon: IconChartBar, group: 'main', order: 90 }],
};
