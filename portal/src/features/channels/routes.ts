import { IconSitemap } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const path = '/distribution-channels';

export const feature: Feature = {
  texts: 'channels',
  pages: [{ path, permission: 'partners.read', audience: 'staff', load: () => import('./ChannelsPage.tsx') }],
  navigation: [{ path, label: 'nav.channels', icon: IconSitemap, group: 'network', order: 60 }],
};
