import type { ProgrammeForm, ProgrammeResource, Terms } from './schemas.ts';

export const FORM: ProgrammeForm = {
  name: 'Select Europe',
  coinName: 'Coins',
  active: true,
  countries: ['AT', 'CH', 'DE'],
  tiers: ['RCSP', 'RCSP_GOLD'],
  timeZone: 'Europe/Berlin',
  currency: 'EUR',
  startsOn: '2023-01-01',
  endsOn: null,
  rates: [{ family: 'Alpha', models: [], coinsPerKw: 4, startsOn: '2023-01-01', endsOn: null }],
  holdUnverified: true,
  levels: [{ code: 'SILVER', name: 'Silver', minimumKw: 100, supportFund: null }],
  levelLockDay: '02-01',
  expiryDay: '03-31',
  warningDays: [60, 14],
  reward: 'BUDGET',
  coinValue: { amountMinor: 100, currency: 'EUR' },
  voucherMonths: 12,
  spendingStartsOn: null,
  minimumLevel: null,
  minimumKw: 0,
  termsRequired: true,
};

export const PROGRAMME: ProgrammeResource = { id: 2, brand: 'default', ...FORM, termsVersion: 2 };

export const TERMS: Terms = {
  version: 2,
  texts: { en: 'Coins are never paid out in cash.' },
  publishedAt: '2026-01-05T08:00:00.000Z',
};
