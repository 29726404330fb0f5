import { IconChecklist, IconReceipt } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature } from '../../app/feature.ts';
import { currentBrand, type Session } from '../../app/session.ts';

const parent = '/sales';
const entry = { path: parent, label: 'nav.sales', icon: IconReceipt, group: 'retail', order: 10 } as const;

export const takesSales = (session: Session): boolean => currentBrand(session)?.hasSaleCampaigns ?? false;

export const feature: Feature = {
  texts: 'sales',
  pages: [
    { path: parent, permission: 'sales.read', load: () => import('./SalesPage.tsx') },
    { path: '/sales/new', parent, permission: 'sales.write', load: () => import('./NewSalePage.tsx') },
    { path: '/sale/$id', parent, permission: 'sales.read', load: () => import('./SalePage.tsx') },
    { path: '/sale-reviews', permission: 'reviews.write', load: () => import('./review/ReviewsPage.tsx') },
  ],
  navigation: [
    { ...entry, audience: 'staff', when: takesSales },
    {
      ...entry,
      when: (session) => takesSales(session) && !session.isStaff,
      count: async (brand) =>
        (await api.get('/v1/sales', { query: { brand, stage: ['ACTION_NEEDED'], limit: 0 } })).total,
    },
    {
      path: '/sale-reviews',
      label: 'nav.saleReviews',
      icon: IconChecklist,
      group: 'retail',
      order: 20,
      when: takesSales,
      count: async (brand) => (await api.get('/v1/sale-reviews', { query: { brand, limit: 0 } })).total,
    },
  ],
  cards: [
    {
      load: () => import('./OpenCampaignsCard.tsx'),
      permission: 'sales.write',
      when: ({ isStaff }) => !isStaff,
      order: 12,
      width: 'full',
    },
    { load: () => import('./review/QueueCard.tsx'), permission: 'reviews.write', order: 35, width: 'half' },
  ],
};
