import { IconSpeakerphone } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const path = '/marketing-tools';

export const feature: Feature = {
  texts: 'marketing-tools',
  pages: [
    {
      path,
      when: ({ isStaff, partner }) => isStaff || Boolean(partner),
      load: () => import('./MarketingToolsPage.tsx'),
    },
  ],
  navigation: [{ path, label: 'nav.marketingTools', icon: IconSpeakerphone, group: 'marketing', order: 80 }],
};
