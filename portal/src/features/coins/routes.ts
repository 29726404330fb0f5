import { IconCoins } from '@tabler/icons-react';
import { api } from '../../api/client.ts';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels as when } from '../projects/sells-panels.ts';

const permission = 'coins.read';

const countHeld = async (brand: string): Promise<number> =>
  (await api.get('/v1/coins/projects', { query: { brand, status: ['HELD'], limit: 0 } })).total;

export const feature: Feature = {
  texts: 'coins',
  pages: [
    { path: '/programme', permission, audience: 'partner', load: () => import('./OwnAccountPage.tsx') },
    { path: '/recoins', permission, audience: 'staff', load: () => import('./CoinsPage.tsx') },
    { path: '/recoins/$id', parent: '/recoins', permission, load: () => import('./AccountPage.tsx') },
  ],
  navigation: [
    { path: '/programme', label: 'nav.programme', icon: IconCoins, group: 'rewards', order: 10, when },
    { path: '/recoins', label: 'nav.coins', icon: IconCoins, group: 'rewards', order: 10, when, count: countHeld },
  ],
  cards: [
    { load: () => import('./CoinsCard.tsx'), permission, audience: 'partner', when, order: 25, width: 'half' },
    { load: () => import('./LiabilityCard.tsx'), permission: 'coins.manage', when, order: 45, width: 'half' },
  ],
};
