import { IconTrophy } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

const parent = '/contests';

export const feature: Feature = {
  texts: 'contests',
  pages: [
    { path: parent, permission: 'campaigns.read', load: () => import('./ContestsPage.tsx') },
    { path: '/contests/new', parent, permission: 'campaigns.write', load: () => import('./NewContestPage.tsx') },
    { path: '/contest/$id', parent, permission: 'campaigns.read', load: () => import('./ContestPage.tsx') },
    {
      path: '/contest/$id/entry',
      parent,
      permission: 'projects.write',
      audience: 'partner',
      load: () => import('./awards/NewEntryPage.tsx'),
    },
  ],
  navigation: [
    { path: parent, label: 'nav.contests', icon: IconTrophy, group: 'rewards', order: 60, when: sellsPanels },
  ],
  cards: [
    {
      load: () => import('./OpenContestsCard.tsx'),
      permission: 'campaigns.read',
      audience: 'partner',
      when: sellsPanels,
      order: 60,
      width: 'half',
    },
  ],
};
