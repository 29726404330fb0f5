import { IconBuildingStore } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const entry = { path: '/stores', label: 'nav.stores', icon: IconBuildingStore, order: 20 } as const;
const card = { permission: 'stores.read', order: 20, width: 'half' } as const;

export const feature: Feature = {
  texts: 'stores',
  pages: [
    { path: '/stores', permission: 'stores.read', load: () => import('./StoresPage.tsx') },
    { path: '/stores/new', parent: '/stores', permission: 'stores.write', load: () => import('./NewStorePage.tsx') },
    { path: '/stores/pins', parent: '/stores', permission: 'stores.manage', load: () => import('./pins/PinsPage.tsx') },
    { path: '/store/$id', parent: '/stores', permission: 'stores.read', load: () => import('./StorePage.tsx') },
  ],
  navigation: [
    { ...entry, group: 'company', audience: 'partner' },
    { ...entry, group: 'network', audience: 'staff' },
  ],
  cards: [
    { ...card, audience: 'partner', load: () => import('./OwnStoresCard.tsx') },
    { ...card, audience: 'staff', load: () => import('./NetworkCard.tsx') },
  ],
};
