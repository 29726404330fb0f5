import { IconSignature } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature } from '../../app/feature.ts';

const parent = '/agreements';
const entry = { path: parent, label: 'nav.agreements', icon: IconSignature } as const;

const countPending = async (brand: string): Promise<number> =>
  (await api.get('/v1/partner-agreements', { query: { brand, status: ['PENDING'], limit: 0 } })).total;

export const feature: Feature = {
  texts: 'agreements',
  pages: [
    { path: parent, permission: 'agreements.read', load: () => import('./AgreementsPage.tsx') },
    { path: '/agreement/$id', parent, permission: 'agreements.read', load: () => import('./AgreementPage.tsx') },
  ],
  navigation: [
    { ...entry, group: 'network', order: 55, audience: 'staff' },
    { ...entry, group: 'company', order: 48, audience: 'partner', count: countPending },
  ],
  cards: [
    {
      load: () => import('./PendingCard.tsx'),
      permission: 'agreements.confirm',
      audience: 'partner',
      order: 15,
      width: 'half',
    },
  ],
};
