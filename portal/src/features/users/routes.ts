import { IconUsers } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'users',
  pages: [{ path: '/users', permission: 'users.read', load: () => import('./UsersPage.tsx') }],
  navigation: [
    { path: '/users', label: 'nav.users', icon: IconUsers, group: 'admin', order: 10, audience: 'staff' },
    { path: '/users', label: 'nav.users', icon: IconUsers, group: 'company', order: 50, audience: 'partner' },
  ],
};
