import { IconBuilding, IconHeartHandshake } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const staff = { permission: 'partners.read', audience: 'staff' } as const;
const partner = { permission: 'partners.read', audience: 'partner' } as const;

export const feature: Feature = {
  texts: 'partners',
  pages: [
    { path: '/company', ...partner, load: () => import('./CompanyPage.tsx') },
    { path: '/partners', ...staff, load: () => import('./PartnersPage.tsx') },
    { path: '/partner/$id', parent: '/partners', spansBrands: true, ...staff, load: () => import('./PartnerPage.tsx') },
  ],
  navigation: [
    { path: '/company', label: 'nav.company', icon: IconBuilding, group: 'company', order: 10 },
    { path: '/partners', label: 'nav.partners', icon: IconHeartHandshake, group: 'network', order: 10 },
  ],
  cards: [
    { load: () => import('./CompanyCard.tsx'), ...partner, order: 25, width: 'half' },
    { load: () => import('./NetworkCard.tsx'), ...staff, order: 25, width: 'half' },
  ],
};
