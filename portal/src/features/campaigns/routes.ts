import { IconSpeakerphone } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const parent = '/campaigns';

export const feature: Feature = {
  texts: 'campaigns',
  pages: [
    { path: parent, permission: 'campaigns.read', load: () => import('./CampaignsPage.tsx') },
    { path: '/campaign', parent, permission: 'campaigns.write', load: () => import('./NewCampaignPage.tsx') },
    { path: '/campaign/$id', parent, permission: 'campaigns.read', load: () => import('./CampaignPage.tsx') },
  ],
  navigation: [{ path: parent, label: 'nav.campaigns', icon: IconSpeakerphone, group: 'marketing', order: 20 }],
};
