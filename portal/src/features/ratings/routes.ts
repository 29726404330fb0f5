import { IconStar } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'ratings',
  pages: [{ path: '/ratings', permission: 'content.write', load: () => import('./RatingsPage.tsx') }],
  navigation: [{ path: '/ratings', label: 'nav.ratings', icon: IconStar, group: 'marketing', order: 75 }],
};
