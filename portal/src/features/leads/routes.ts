import { IconInbox } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature } from '../../app/feature.ts';

const entry = { path: '/leads', label: 'nav.leads', icon: IconInbox } as const;

const countNew = async (brand: string): Promise<number> =>
  (await api.get('/v1/leads', { query: { brand, status: ['NEW'], limit: 0 } })).total;

export const feature: Feature = {
  texts: 'leads',
  pages: [
    { path: '/leads', permission: 'leads.read', load: () => import('./LeadsPage.tsx') },
    { path: '/lead/$id', parent: '/leads', permission: 'leads.read', load: () => import('./LeadPage.tsx') },
  ],
  navigation: [
    { ...entry, group: 'main', order: 20, audience: 'partner', count: countNew },
    { ...entry, group: 'network', order: 40, audience: 'staff' },
  ],
  cards: [
    { load: () => import('./InboxCard.tsx'), permission: 'leads.read', audience: 'partner', order: 15, width: 'half' },
    { load: () => import('./ResponseCard.tsx'), permission: 'leads.read', audience: 'staff', order: 40, width: 'half' },
  ],
};
