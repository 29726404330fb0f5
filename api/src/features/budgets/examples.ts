import type { Budget, BudgetEntry, MoneyLiability } from './schemas.ts';

export const euros = (amount: number) => ({ amountMinor: amount * 100, currency: 'EUR' });
export const PARTNER = { id: 41, name: 'Example Solar' };
export const AT = '2026-05-04T09:30:00.000Z';

export const BUDGET: Budget = {
  id: 7,
  partner: PARTNER,
  available: euros(1200),
  reserved: euros(300),
  paid: euros(0),
  version: 3,
  updatedAt: AT,
};

export const CONVERSION: BudgetEntry = {
  id: 310,
  createdAt: AT,
  cause: 'CONVERSION',
  amount: euros(500),
  balance: euros(1200),
  reason: '500 coins',
  request: null,
  author: { id: 8, name: 'Ada Example' },
  partner: PARTNER,
};

export const GRANT: BudgetEntry = { ...CONVERSION, cause: 'GRANT', reason: 'Showroom opening' };

export const LIABILITY: MoneyLiability = {
  openVouchers: euros(0),
  usedVouchers: euros(0),
  availableBudget: euros(1200),
  reservedBudget: euros(300),
  total: euros(1500),
};
