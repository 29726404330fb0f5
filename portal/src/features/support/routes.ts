import { IconMessageQuestion } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature } from '../../app/feature.ts';

const path = '/support-tickets';
const entry = { path, label: 'nav.support', icon: IconMessageQuestion, group: 'help', order: 40 } as const;

const counting =
  (status: 'OPEN' | 'ANSWERED') =>
  async (brand: string): Promise<number> =>
    (await api.get('/v1/support-tickets', { query: { brand, status: [status], limit: 0 } })).total;

export const feature: Feature = {
  texts: 'support',
  pages: [
    { path, load: () => import('./SupportTicketsPage.tsx') },
    { path: `${path}/new`, parent: path, load: () => import('./NewSupportTicketPage.tsx') },
    { path: '/support-ticket/$id', parent: path, load: () => import('./SupportTicketPage.tsx') },
  ],
  navigation: [
    { ...entry, when: ({ permissions }) => !permissions.includes('content.write'), count: counting('ANSWERED') },
    { ...entry, permission: 'content.write', count: counting('OPEN') },
  ],
};
