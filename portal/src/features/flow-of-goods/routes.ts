import { IconTruckDelivery } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

const entry = { path: '/flow-of-goods', label: 'nav.flowOfGoods', icon: IconTruckDelivery } as const;

export const feature: Feature = {
  texts: 'flow-of-goods',
  pages: [{ path: entry.path, permission: 'reports.read', load: () => import('./FlowPage.tsx') }],
  navigation: [
    { ...entry, group: 'marketing', order: 40, audience: 'staff' },
    // An installer's panels count for its distributor.
    { ...entry, group: 'company', order: 49, audience: 'partner', when: (session) => !sellsPanels(session) },
  ],
};
