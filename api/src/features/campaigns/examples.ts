import type { Campaign, CampaignForm, CampaignOffer } from './schemas.ts';

export const CAMPAIGN_FORM = {
  name: 'Spring cashback',
  startsOn: '2026-05-01',
  endsOn: '2026-06-30',
  reward: 'CASHBACK',
  products: [{ id: 7, amountMinor: 2000 }],
  productNumbers: ['SERIAL'],
  requiredDocuments: ['INVOICE'],
} satisfies CampaignForm;

export const OFFER: CampaignOffer = {
  id: 1,
  ...CAMPAIGN_FORM,
  brand: 'default',
  status: 'RUNNING',
  description: null,
  registerUntil: '2026-07-31',
  countries: ['DE'],
  salePoint: 'BOTH',
  beneficiary: 'CONSUMER',
  currency: 'EUR',
  warrantyMonths: null,
  products: [
    {
      id: 7,
      name: 'Kettle One',
      kit: false,
      amountMinor: 2000,
      gift: null,
      ean: null,
      articleNumber: 'K-1',
      image: null,
      classOfGoodsID: null,
    },
  ],
  questions: [],
  terms: null,
};

export const CAMPAIGN: Campaign = {
  ...OFFER,
  active: true,
  registrable: true,
  archived: false,
  visibleForTraders: true,
  visibleForConsumers: false,
  tiers: [],
  channelIDs: [],
  partners: [],
  budgetMinor: 500_000,
  usage: { sales: 12, usedMinor: 24_000, coupons: 0, freeCoupons: 0 },
};
