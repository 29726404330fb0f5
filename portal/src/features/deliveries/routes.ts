import { IconBolt, IconCopy, IconTruckDelivery } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

const permission = 'deliveries.write';
const entry = { group: 'solar', when: sellsPanels } as const;

export const feature: Feature = {
  texts: 'deliveries',
  pages: [
    { path: '/flash-data', permission: 'deliveries.lookUp', load: () => import('./FlashDataPage.tsx') },
    { path: '/deliveries', permission, load: () => import('./DeliveriesPage.tsx') },
    { path: '/delivery/$id', parent: '/deliveries', permission, load: () => import('./DeliveryPage.tsx') },
    { path: '/duplicated-serials', permission: 'projects.manage', load: () => import('./DuplicatedSerialsPage.tsx') },
  ],
  navigation: [
    { ...entry, path: '/flash-data', label: 'nav.flashData', icon: IconBolt, order: 70 },
    { ...entry, path: '/deliveries', label: 'nav.deliveries', icon: IconTruckDelivery, order: 75 },
    { ...entry, path: '/duplicated-serials', label: 'nav.duplicatedSerials', icon: IconCopy, order: 85 },
  ],
};
