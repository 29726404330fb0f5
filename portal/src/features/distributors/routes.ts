import { IconBuildingWarehouse, IconUsersGroup } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Access, Feature } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

const staff: Access = { permission: 'projects.manage' };
const distributors: Access = { permission: 'deliveries.write', audience: 'partner' };
const installers: Access = {
  permission: 'projects.write',
  audience: 'partner',
  when: ({ permissions }) => !permissions.includes('deliveries.write'),
};

const countProposed = async (brand: string): Promise<number> =>
  (await api.get('/v1/solar/distributors', { query: { brand, status: ['PROPOSED'], limit: 0 } })).total;

const entry = { icon: IconBuildingWarehouse, group: 'solar', order: 80, when: sellsPanels } as const;

export const feature: Feature = {
  texts: 'distributors',
  pages: [
    { path: '/distributors', ...staff, load: () => import('./DistributorsPage.tsx') },
    { path: '/distributor/$id', parent: '/distributors', ...staff, load: () => import('./DistributorPage.tsx') },
    { path: '/default-distributor', ...installers, load: () => import('./DefaultDistributorPage.tsx') },
    { path: '/linked-installers', ...distributors, load: () => import('./LinkedInstallersPage.tsx') },
  ],
  navigation: [
    { ...entry, path: '/distributors', label: 'nav.distributors', count: countProposed },
    { ...entry, path: '/default-distributor', label: 'nav.defaultDistributor' },
    { ...entry, path: '/linked-installers', label: 'nav.linkedInstallers', icon: IconUsersGroup },
  ],
};
