import type { CampaignForm } from '../features/campaigns/schemas.ts';
import type { SaleStatus } from '../features/sales/statuses.ts';

/** What becomes of a sale: a reviewer's move, or what the registrant does. */
export type Fate = SaleStatus | 'DUPLICATE' | 'TOO_EARLY' | 'SHIPPED';

interface DemoCampaign {
  form: Omit<CampaignForm, 'startsOn'>;
  /** By article number. */
  products: Record<string, { amountMinor?: number; gift?: string; kit?: boolean }>;
  fates: Fate[];
  /** Of the sales that the consumer's account has registered. */
  ownFates?: Fate[];
}

const times = (count: number, fate: Fate): Fate[] => Array(count).fill(fate);

export const REASONS: Partial<Record<Fate, string>> = {
  DATA_INCOMPLETE: 'The date on the invoice is hard to read. Please upload a sharper picture.',
  INVESTIGATION: 'The store has been asked to confirm this invoice.',
  REJECTED: 'The product was returned to the store.',
};

export const SALE_CAMPAIGNS: DemoCampaign[] = [
  {
    form: {
      name: 'Crema cashback',
      description: 'Up to 80 euros back on a new Crema coffee machine.',
      reward: 'CASHBACK',
      budgetMinor: 500_000,
      requiredDocuments: ['INVOICE'],
      terms: 'One cashback per device. The claim lapses if the device is returned.',
    },
    products: { 'K-210': { amountMinor: 5000 }, 'K-220': { amountMinor: 8000 } },
    fates: [
      ...times(7, 'READY_TO_PROCESS'),
      ...times(4, 'VALID'),
      'DUPLICATE',
      'DATA_INCOMPLETE',
      'TOO_EARLY',
      'DRAFT',
      'REJECTED',
      'INVESTIGATION',
      'FINAL_CHECK',
    ],
    ownFates: ['READY_TO_PROCESS', 'DATA_INCOMPLETE'],
  },
  {
    form: {
      name: 'Chorus sell-out bonus',
      description: 'A bonus for your store on every Chorus speaker that you sell.',
      reward: 'CASHBACK',
      beneficiary: 'TRADER',
      visibleForConsumers: false,
    },
    products: { 'K-500': { amountMinor: 1500 }, 'K-510': { amountMinor: 750 } },
    fates: [...times(3, 'READY_TO_PROCESS'), 'VALID'],
  },
  {
    form: {
      name: 'Tea time',
      description: 'Two tea glasses with every Ember kettle.',
      reward: 'GIFT',
      budgetMinor: 120_000,
      questions: [
        {
          key: 'heardFrom',
          label: 'How did you hear of this offer?',
          kind: 'SINGLE_CHOICE',
          required: false,
          options: ['In the store', 'Online', 'From friends'],
        },
      ],
    },
    products: { 'K-100': { amountMinor: 1200, gift: 'Set of two tea glasses' } },
    fates: ['SHIPPED', 'READY_TO_PROCESS', 'READY_TO_PROCESS', 'VALID'],
    ownFates: ['SHIPPED'],
  },
  {
    form: { name: 'Three months of music', description: 'A streaming coupon with Hush headphones.', reward: 'COUPON' },
    products: { 'K-600': {} },
    fates: ['VALID_NO_TRANSACTION', 'VALID'],
    ownFates: ['VALID_NO_TRANSACTION'],
  },
  {
    form: {
      name: 'Five years for Whirl',
      description: 'Register a Whirl for five years of warranty.',
      reward: 'EXTENDED_WARRANTY',
      warrantyMonths: 60,
    },
    products: { 'K-300': {} },
    fates: ['VALID_NO_TRANSACTION', 'VALID'],
  },
  {
    form: {
      name: 'Barista club',
      description: 'Priority service for owners of a Crema Barista.',
      reward: 'PREMIUM_REGISTRATION',
    },
    products: { 'K-220': {} },
    fates: ['VALID_NO_TRANSACTION'],
  },
  {
    form: {
      name: 'Kitchen advice',
      description: 'A cookbook for those who took advice in the store before they bought.',
      reward: 'GIFT',
      visibleForConsumers: false,
      requiredDocuments: ['AFFIDAVIT', 'MINUTES_OF_THE_CONSULTATION'],
    },
    products: {
      'K-100': { amountMinor: 900, gift: 'Cookbook' },
      'K-300': { amountMinor: 900, gift: 'Cookbook' },
      'K-220': { amountMinor: 2400, gift: 'Cookbook and two cups', kit: true },
    },
    fates: [],
  },
];
