import { IconFileDiff } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature, NavigationEntry } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

const permission = 'projects.read';

const count = async (brand: string): Promise<number> =>
  (await api.get('/v1/solar/project-requests', { query: { brand, status: ['OPEN'], limit: 0 } })).total;

const entry: NavigationEntry = {
  path: '/project-requests',
  label: 'nav.projectRequests',
  icon: IconFileDiff,
  group: 'solar',
  order: 45,
};

export const feature: Feature = {
  texts: 'project-requests',
  pages: [
    { path: '/project-requests', permission, load: () => import('./RequestsPage.tsx') },
    { path: '/project-request/$id', parent: '/project-requests', permission, load: () => import('./RequestPage.tsx') },
  ],
  // Open requests wait for reviewers, so only they get a count.
  navigation: [
    { ...entry, count, permission: 'reviews.write', when: sellsPanels },
    { ...entry, when: (session) => sellsPanels(session) && !session.permissions.includes('reviews.write') },
  ],
  cards: [
    {
      load: () => import('./QueueCard.tsx'),
      permission: 'reviews.write',
      when: ({ brands }) => brands.some(({ hasPanels }) => hasPanels),
      order: 16,
      width: 'half',
    },
  ],
};
