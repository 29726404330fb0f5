import { IconLifebuoy } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Query } from '../../api/types.ts';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

const entry = {
  path: '/claims',
  label: 'nav.claims',
  icon: IconLifebuoy,
  group: 'solar',
  order: 50,
  when: sellsPanels,
} as const;

const counting =
  (status: Query<'get', '/v1/solar/claims'>['status']) =>
  async (brand: string): Promise<number> =>
    (await api.get('/v1/solar/claims', { query: { brand, status, limit: 0 } })).total;

export const feature: Feature = {
  texts: 'claims',
  pages: [
    { path: '/claims', permission: 'projects.read', load: () => import('./ClaimsPage.tsx') },
    { path: '/claims/new', parent: '/claims', permission: 'projects.write', load: () => import('./NewClaimPage.tsx') },
    { path: '/claim/$id', parent: '/claims', permission: 'projects.read', load: () => import('./ClaimPage.tsx') },
  ],
  navigation: [
    { ...entry, audience: 'partner', count: counting(['NEEDS_INFO']) },
    { ...entry, audience: 'staff', count: counting(['SUBMITTED', 'IN_REVIEW']) },
  ],
};
