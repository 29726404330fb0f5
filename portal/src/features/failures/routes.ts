import { IconMailExclamation } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature } from '../../app/feature.ts';

const permission = 'brands.write';
const entry = {
  path: '/failures',
  label: 'nav.failures',
  icon: IconMailExclamation,
  group: 'admin',
  order: 85,
} as const;

const failedMails = async (): Promise<number> =>
  (await api.get('/v1/unsent-mails', { query: { status: ['FAILING', 'REFUSED'], limit: 0 } })).total;
const failedJobs = async (): Promise<number> => (await api.get('/v1/failed-jobs', { query: { limit: 0 } })).total;

export const feature: Feature = {
  texts: 'failures',
  pages: [{ path: '/failures', permission, load: () => import('./FailuresPage.tsx') }],
  navigation: [
    { ...entry, permission: 'installation.manage', count: async () => (await failedMails()) + (await failedJobs()) },
    { ...entry, when: ({ permissions }) => !permissions.includes('installation.manage'), count: failedMails },
  ],
};
