import { IconReceipt } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'billing',
  pages: [
    {
      path: '/billing',
      permission: ['payouts.read', 'coins.read', 'budgets.read'],
      audience: 'partner',
      load: () => import('./BillingPage.tsx'),
    },
  ],
  navigation: [{ path: '/billing', label: 'nav.billing', icon: IconReceipt, group: 'company', order: 80 }],
};
