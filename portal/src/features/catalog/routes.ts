import { IconPackage } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'catalog',
  pages: [{ path: '/products', permission: 'products.read', load: () => import('./ProductsPage.tsx') }],
  navigation: [{ path: '/products', label: 'nav.products', icon: IconPackage, group: 'marketing', order: 10 }],
};
