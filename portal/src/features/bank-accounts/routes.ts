import { IconBuildingBank, IconShieldCheck } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature } from '../../app/feature.ts';

const ofPartners = { permission: 'bankAccounts.write', audience: 'partner' } as const;

export const feature: Feature = {
  texts: 'bank-accounts',
  pages: [
    { path: '/bank-account', ...ofPartners, load: () => import('./AccountPage.tsx') },
    { path: '/ibvs', permission: 'reviews.write', load: () => import('./VerificationsPage.tsx') },
    { path: '/ibv/$id', parent: '/ibvs', permission: 'reviews.write', load: () => import('./VerificationPage.tsx') },
    { path: '/banks', parent: '/ibvs', permission: 'payouts.manage', load: () => import('./DirectoryPage.tsx') },
  ],
  navigation: [
    { path: '/bank-account', label: 'nav.bankAccount', icon: IconBuildingBank, group: 'company', order: 70 },
    {
      path: '/ibvs',
      label: 'nav.bankVerifications',
      icon: IconShieldCheck,
      group: 'retail',
      order: 40,
      count: async (brand) =>
        (await api.get('/v1/bank-verifications', { query: { brand, status: ['SUBMITTED'], limit: 0 } })).total,
    },
  ],
  cards: [{ load: () => import('./AccountCard.tsx'), ...ofPartners, order: 60, width: 'half' }],
};
