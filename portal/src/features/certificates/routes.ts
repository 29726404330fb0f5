import { IconCertificate } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

export const feature: Feature = {
  texts: 'certificates',
  pages: [
    { path: '/certificates', permission: 'projects.read', load: () => import('./CertificatesPage.tsx') },
    {
      path: '/warranty-terms',
      parent: '/certificates',
      permission: 'brands.write',
      load: () => import('./TermsPage.tsx'),
    },
  ],
  navigation: [
    {
      path: '/certificates',
      label: 'nav.certificates',
      icon: IconCertificate,
      group: 'solar',
      order: 40,
      when: sellsPanels,
    },
  ],
};
