import { PROGRAMME } from '../programmes/examples.ts';
import type { CoinAccount, CoinEntry, CoinPartner, CoinProject, Effect, Liability, ProjectCoins } from './schemas.ts';

const partner = { id: 41, name: 'Example Solar' };
const programme = { id: PROGRAMME.id, name: PROGRAMME.name };
const euros = (amount: number) => ({ amountMinor: amount * 100, currency: 'EUR' });

export const ACCOUNT: CoinAccount = {
  balance: 116.2,
  spendable: 116,
  level: 'SILVER',
  levelSetByHand: false,
  levelEndsOn: '2027-01-31',
  id: 5,
  version: 31,
  partner,
  brand: 'default',
  programme: PROGRAMME,
  isMember: true,
  membership: 'AUTOMATIC',
  held: 0,
  value: euros(116),
  expiring: [{ coins: 116.2, expiresOn: '2027-03-31' }],
  obstacles: [],
  volume: { totalKw: 149.05, year: 2026, yearKw: 29.05, lastYearKw: 120 },
  termsAcceptedAt: '2026-01-12T08:00:00.000Z',
  welcomed: true,
  otherProgrammes: [],
};

export const ENTRY: CoinEntry = {
  id: 310,
  createdAt: '2026-05-04T09:30:00.000Z',
  cause: 'EARNED',
  coins: 16.2,
  balance: 116.2,
  expiresOn: '2027-03-31',
  project: { id: 12, name: 'Harbour Street roof' },
  voucherID: null,
  reason: null,
  author: { id: 7, name: 'Alex Example' },
  partner,
  programme,
};

const STATUS = {
  projectID: 12,
  status: 'GRANTED',
  reason: null,
  hold: null,
  message: 'The coins have been credited.',
  coins: 16.2,
  held: 0,
  decision: null,
  decisionReason: null,
  panelKw: 4.05,
  systemSize: 4.05,
  sizeMismatch: false,
} as const;

export const COIN_PROJECT: CoinProject = {
  ...STATUS,
  name: 'Harbour Street roof',
  installationDate: '2026-05-04',
  registeredAt: ENTRY.createdAt,
  partner,
};

export const PROJECT_COINS: ProjectCoins = {
  ...STATUS,
  partnerID: partner.id,
  programme: { ...programme, coinName: 'Coins' },
  estimate: null,
  adjusted: 0,
  due: 16.2,
  amountMismatch: false,
  expiresOn: '2027-03-31',
  lines: [{ productID: 3, model: 'Alpha 405', kw: 4.05, coinsPerKw: 4 }],
};

export const COIN_PARTNER: CoinPartner = {
  partner,
  country: 'DE',
  programme,
  isMember: true,
  level: 'SILVER',
  balance: 116.2,
  held: 0,
  yearKw: 29.05,
  totalKw: 149.05,
  termsAcceptedAt: ACCOUNT.termsAcceptedAt,
};

export const LIABILITY: Liability = {
  programme: { ...programme, coinName: 'Coins' },
  members: 84,
  outstanding: 5200,
  value: euros(5200),
  owed: 0,
  held: 48,
  granted: 9000,
  spent: 3500,
  expired: 300,
};

export const EFFECT: Effect = {
  projects: 3,
  partners: 1,
  granted: 48.6,
  grantedExpired: 0,
  takenBack: 0,
  inBackground: false,
};
