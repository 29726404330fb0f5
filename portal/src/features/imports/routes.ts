import { IconFileImport } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const step = { parent: '/imports', permission: 'stores.manage' } as const;

export const feature: Feature = {
  texts: 'imports',
  pages: [
    { path: '/imports', permission: 'stores.manage', load: () => import('./ImportsPage.tsx') },
    { ...step, path: '/imports/files/$id', load: () => import('./ColumnsPage.tsx') },
    { ...step, path: '/imports/$id', load: () => import('./RunPage.tsx') },
  ],
  navigation: [{ path: '/imports', label: 'nav.imports', icon: IconFileImport, group: 'network', order: 70 }],
};
