import { IconClipboardCheck, IconSolarPanel } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from './sells-panels.ts';

const permission = 'projects.read';
const entry = { group: 'solar', when: sellsPanels } as const;
const card = { permission, when: sellsPanels, width: 'half' } as const;

export const feature: Feature = {
  texts: 'projects',
  pages: [
    { path: '/registrations', permission, load: () => import('./hub/HubPage.tsx') },
    { path: '/projects', permission, load: () => import('./list/ProjectsPage.tsx') },
    { path: '/registration/$id', parent: '/projects', permission, load: () => import('./RegistrationPage.tsx') },
  ],
  navigation: [
    { ...entry, path: '/registrations', label: 'nav.registrations', icon: IconClipboardCheck, order: 10 },
    { ...entry, path: '/projects', label: 'nav.projects', icon: IconSolarPanel, order: 20 },
  ],
  cards: [
    {
      ...card,
      load: () => import('./hub/NewRegistrationCard.tsx'),
      permission: 'projects.write',
      audience: 'partner',
      order: 10,
    },
    { ...card, load: () => import('./hub/SumsCard.tsx'), audience: 'partner', order: 11 },
    { ...card, load: () => import('./hub/SumsCard.tsx'), audience: 'staff', order: 26 },
    { ...card, load: () => import('./hub/RecentCard.tsx'), order: 16 },
  ],
};
