import { maskIban } from './iban.ts';
import type { BankAccount, BankAccountDetails, BankVerification } from './schemas.ts';
import type { AccountStatus } from './tables.ts';

const createdAt = '2026-05-04T09:30:00.000Z';

export const EXAMPLE_DETAILS = { owner: 'Elektro Brandt GmbH', iban: 'DE89370400440532013000', bic: 'COBADEFFXXX' };

export const EXAMPLE_ACCOUNT: BankAccount = {
  id: 7,
  partner: { id: 12, name: 'Elektro Brandt' },
  status: 'SUBMITTED',
  owner: EXAMPLE_DETAILS.owner,
  country: 'DE',
  maskedIban: maskIban(EXAMPLE_DETAILS.iban),
  bic: EXAMPLE_DETAILS.bic,
  bankName: 'Commerzbank',
  salestaxid: 'DE136695976',
  applyToBranches: false,
  viaBranch: false,
  createdAt,
  updatedAt: createdAt,
};

export const exampleAccount = (status: AccountStatus): BankAccountDetails => ({
  ...EXAMPLE_ACCOUNT,
  status,
  iban: EXAMPLE_DETAILS.iban,
  files: [],
  history: [{ id: 1, status, manual: false, reason: null, author: 'Mia Brandt', createdAt }],
});

export const exampleVerification = (status: AccountStatus): BankVerification => ({
  ...exampleAccount(status),
  branches: [],
  sameIban: [],
});
