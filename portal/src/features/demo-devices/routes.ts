import { IconDeviceSpeaker } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const permission = 'demoDevices.read';
const entry = { path: '/demo-devices', label: 'nav.demoDevices', icon: IconDeviceSpeaker } as const;

export const feature: Feature = {
  texts: 'demo-devices',
  pages: [{ path: entry.path, permission, load: () => import('./DemoDevicesPage.tsx') }],
  navigation: [
    { ...entry, group: 'company', order: 30, audience: 'partner' },
    { ...entry, group: 'marketing', order: 30, audience: 'staff' },
  ],
  cards: [{ load: () => import('./DevicesCard.tsx'), permission, audience: 'partner', order: 45, width: 'half' }],
};
