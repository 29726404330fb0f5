import { IconWallet } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature } from '../../app/feature.ts';

const path = '/marketing-budgets';
const permission = 'budgets.read';
const entry = { path, label: 'nav.budgets', icon: IconWallet, group: 'rewards', order: 40 } as const;

const countUndecided = async (brand: string): Promise<number> =>
  (await api.get('/v1/budget-requests', { query: { brand, status: ['REQUESTED'], limit: 0 } })).total;

export const feature: Feature = {
  texts: 'budgets',
  pages: [
    { path, permission, load: () => import('./BudgetsPage.tsx') },
    { path: '/marketing-budget/$id', parent: path, permission, load: () => import('./RequestPage.tsx') },
    {
      path: '/mass-marketing-budget',
      parent: path,
      permission: 'budgets.manage',
      load: () => import('./GrantPage.tsx'),
    },
  ],
  navigation: [
    { ...entry, when: ({ permissions }) => !permissions.includes('budgets.manage') },
    { ...entry, permission: 'budgets.manage', count: countUndecided },
  ],
  cards: [
    { load: () => import('./BudgetCard.tsx'), permission, audience: 'partner', order: 46, width: 'half' },
    { load: () => import('./WaitingCard.tsx'), permission: 'budgets.manage', order: 46, width: 'half' },
  ],
};
