import { IconSolarPanel } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from './sells-panels.ts';

const permission = 'projects.read';

export const feature: Feature = {
  texts: 'projects',
  pages: [
    { path: '/projects', permission, load: () => import('./list/ProjectsPage.tsx') },
    { path: '/registration/$id', parent: '/projects', permission, load: () => import('./RegistrationPage.tsx') },
  ],
  navigation: [
    { path: '/projects', label: 'nav.projects', icon: IconSolarPanel, group: 'solar', order: 20, when: sellsPanels },
  ],
};
