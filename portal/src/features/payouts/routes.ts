import { IconCashBanknote } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { takesSales } from '../sales/routes.ts';

export const feature: Feature = {
  texts: 'payouts',
  pages: [
    { path: '/payouts', permission: 'payouts.read', load: () => import('./PayoutsPage.tsx') },
    {
      path: '/payout-batch/$id',
      parent: '/payouts',
      permission: 'payouts.manage',
      load: () => import('./BatchPage.tsx'),
    },
  ],
  navigation: [
    { path: '/payouts', label: 'nav.payouts', icon: IconCashBanknote, group: 'retail', order: 30, when: takesSales },
  ],
};
