import { IconMailExclamation } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { countFailedJobs, countFailedMails } from './counts.ts';

const permission = 'brands.write';
const entry = {
  path: '/failures',
  label: 'nav.failures',
  icon: IconMailExclamation,
  group: 'admin',
  order: 85,
} as const;

export const feature: Feature = {
  texts: 'failures',
  pages: [{ path: '/failures', permission, load: () => import('./FailuresPage.tsx') }],
  navigation: [
    {
      ...entry,
      permission: 'installation.manage',
      count: async () => (await countFailedMails()) + (await countFailedJobs()),
    },
    { ...entry, when: ({ permissions }) => !permissions.includes('installation.manage'), count: countFailedMails },
  ],
  cards: [{ load: () => import('./FailuresCard.tsx'), permission, order: 1, width: 'full' }],
};
