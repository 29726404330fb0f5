import { IconShieldLock } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import type { Session } from '../../app/session.ts';

export const isConsumer = ({ isStaff, partner }: Session): boolean => !isStaff && !partner;

export const feature: Feature = {
  texts: 'consumer-accounts',
  pages: [
    { path: '/consumer-sign-up', public: true, load: () => import('./SignUpPage.tsx') },
    { path: '/consumer-sign-up/$token', public: true, load: () => import('./NewAccountPage.tsx') },
    { path: '/account-erased', public: true, load: () => import('./ErasedPage.tsx') },
    { path: '/my-data', when: isConsumer, load: () => import('./OwnDataPage.tsx') },
  ],
  navigation: [{ path: '/my-data', label: 'nav.ownData', icon: IconShieldLock, group: 'main', order: 90 }],
  cards: [
    { load: () => import('./PurchasesCard.tsx'), when: isConsumer, order: 1, width: 'half' },
    { load: () => import('./RatingCard.tsx'), when: isConsumer, order: 2, width: 'half' },
    { load: () => import('./CertificatesCard.tsx'), when: isConsumer, order: 3, width: 'full' },
  ],
};
