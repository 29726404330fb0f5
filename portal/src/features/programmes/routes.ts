import { IconAward } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

const permission = 'coins.manage';

export const feature: Feature = {
  texts: 'programmes',
  pages: [
    { path: '/programmes', permission, load: () => import('./ProgrammesPage.tsx') },
    { path: '/programmes/$id', parent: '/programmes', permission, load: () => import('./ProgrammePage.tsx') },
  ],
  navigation: [
    { path: '/programmes', label: 'nav.programmes', icon: IconAward, group: 'rewards', order: 90, when: sellsPanels },
  ],
};
