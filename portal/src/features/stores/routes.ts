import { IconBuildingStore } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const entry = { path: '/stores', label: 'nav.stores', icon: IconBuildingStore, order: 20 } as const;

export const feature: Feature = {
  texts: 'stores',
  pages: [{ path: '/stores', permission: 'stores.read', load: () => import('./StoresPage.tsx') }],
  navigation: [
    { ...entry, group: 'company', audience: 'partner' },
    { ...entry, group: 'network', audience: 'staff' },
  ],
};
