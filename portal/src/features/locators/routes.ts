import { IconMapSearch } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const permission = 'locators.write';
const entry = { path: '/locators', label: 'nav.locators', icon: IconMapSearch } as const;

export const feature: Feature = {
  texts: 'locators',
  pages: [
    { path: '/locators', permission, load: () => import('./LocatorsPage.tsx') },
    { path: '/locators/new', parent: '/locators', permission, load: () => import('./NewLocatorPage.tsx') },
    { path: '/locator/$id', parent: '/locators', permission, load: () => import('./LocatorPage.tsx') },
  ],
  navigation: [
    { ...entry, group: 'marketing', order: 50, audience: 'staff' },
    { ...entry, group: 'company', order: 45, audience: 'partner' },
  ],
};
