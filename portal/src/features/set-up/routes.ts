import type { Feature } from '../../app/feature.ts';

export const feature: Feature = {
  texts: 'set-up',
  cards: [{ load: () => import('./SetUpCard.tsx'), permission: 'brands.write', order: 0, width: 'full' }],
};
