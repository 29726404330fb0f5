import { IconTicket } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels as when } from '../projects/sells-panels.ts';

const entry = { icon: IconTicket, group: 'rewards', order: 30, when } as const;

export const feature: Feature = {
  texts: 'vouchers',
  pages: [
    { path: '/vouchers', permission: 'coins.read', load: () => import('./VouchersPage.tsx') },
    { path: '/voucher-check', permission: 'vouchers.use', load: () => import('./CheckPage.tsx') },
  ],
  navigation: [
    { ...entry, path: '/vouchers', label: 'nav.vouchers', audience: 'staff' },
    { ...entry, path: '/voucher-check', label: 'nav.voucherCheck', audience: 'partner' },
  ],
  cards: [
    {
      load: () => import('./DistributorCard.tsx'),
      permission: 'vouchers.use',
      audience: 'partner',
      when,
      order: 25,
      width: 'half',
    },
  ],
};
