import { IconUserCheck } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Access, Feature } from '../../app/feature.ts';

const access: Access = { permission: 'stores.manage', audience: 'staff' };

const count = async (brand: string): Promise<number> =>
  (await api.get('/v1/approvals', { query: { brand, status: ['PENDING'], limit: 0 } })).total;

export const feature: Feature = {
  texts: 'approvals',
  pages: [
    { ...access, path: '/approvals', load: () => import('./ApprovalsPage.tsx') },
    { ...access, path: '/approvals/$id', parent: '/approvals', load: () => import('./ApprovalPage.tsx') },
  ],
  navigation: [{ path: '/approvals', label: 'nav.approvals', icon: IconUserCheck, group: 'network', order: 30, count }],
  cards: [{ ...access, load: () => import('./QueueCard.tsx'), order: 15, width: 'half' }],
};
