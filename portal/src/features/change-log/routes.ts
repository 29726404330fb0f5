import { IconHistory } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'change-log',
  pages: [{ path: '/changes', permission: 'changeLog.read', load: () => import('./ChangeLogPage.tsx') }],
  navigation: [
    { path: '/changes', label: 'nav.changeLog', icon: IconHistory, group: 'admin', order: 90, audience: 'staff' },
  ],
};
