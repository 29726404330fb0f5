import { IconPlugConnected } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const permission = 'apiKeys.write';
const entry = { path: '/integrations', label: 'nav.integrations', icon: IconPlugConnected } as const;

export const feature: Feature = {
  texts: 'integrations',
  pages: [
    { path: '/integrations', permission, load: () => import('./IntegrationsPage.tsx') },
    { path: '/webhook/$id', parent: '/integrations', permission, load: () => import('./WebhookPage.tsx') },
  ],
  navigation: [
    { ...entry, group: 'admin', order: 60, audience: 'staff' },
    { ...entry, group: 'company', order: 60, audience: 'partner' },
  ],
};
