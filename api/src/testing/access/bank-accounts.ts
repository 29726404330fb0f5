import { addBankAccount, newIban, retireAccounts } from '../bank-accounts.ts';
import { PDF_FILE } from '../projects.ts';
import { unique } from '../users.ts';
import { ADMIN_STAFF, COMPANY_ADMINS, EVERYONE, REVIEWERS, type Rules, SYSTEM_ADMINS } from './table.ts';

export const ACCOUNTANTS = [ADMIN_STAFF, COMPANY_ADMINS, ['RETAIL_ACCOUNTING']];
const VERIFIERS = [ADMIN_STAFF, REVIEWERS];
const outOfReach = { otherPartner: 404, otherBrand: 404 };

const onAccount = (may, call, status = 'AWAITING_LETTER') => ({
  may,
  ...outOfReach,
  call: async ({ installation, partnerId }) => ({
    params: await addBankAccount(installation, partnerId, { status }),
    ...call,
  }),
});

const listing = (may) => ({
  may,
  otherPartner: 'hidden',
  otherBrand: 'hidden',
  async call({ installation, partnerId }) {
    const marker = unique('Owner');
    await addBankAccount(installation, partnerId, { owner: marker });
    return { marker };
  },
});

export const rules: Rules = {
  lookUpBank: {
    may: [EVERYONE],
    otherPartner: 'allowed',
    otherBrand: 'allowed',
    call: () => ({ body: { iban: newIban() } }),
  },
  listBanks: { may: [ADMIN_STAFF], otherBrand: 'allowed' },
  importBanks: {
    may: [SYSTEM_ADMINS],
    call: () => ({ body: Buffer.from('Bank code,BIC,Name\n10000001,TESTDEFF,Test') }),
  },
  listBankAccounts: listing(ACCOUNTANTS),
  saveBankAccount: {
    may: ACCOUNTANTS,
    ...outOfReach,
    async call({ installation, partnerId }) {
      await retireAccounts(installation.db, partnerId);
      return { body: { partnerID: partnerId, owner: 'Shop', iban: newIban(), withoutBic: true } };
    },
  },
  requestBankAccountTan: {
    may: ACCOUNTANTS,
    ...outOfReach,
    refusal: 'not_configured',
    call: ({ partnerId }) => ({ body: { partnerID: partnerId, iban: newIban() } }),
  },
  getBankAccount: onAccount(ACCOUNTANTS),
  downloadIdentificationLetter: onAccount(ACCOUNTANTS),
  mailIdentificationLetter: onAccount(ACCOUNTANTS, { body: { email: 'boss@example.com' } }),
  submitBankAccount: onAccount(ACCOUNTANTS),
  uploadBankAccountFile: onAccount(ACCOUNTANTS, { query: { name: 'a.pdf' }, body: PDF_FILE }),
  downloadBankAccountFile: onAccount(ACCOUNTANTS),
  changeBankAccountFile: onAccount(ACCOUNTANTS, { body: { type: 'IBV1' } }),
  deleteBankAccountFile: onAccount(ACCOUNTANTS),
  listBankVerifications: listing(VERIFIERS),
  getBankVerification: onAccount(VERIFIERS),
  downloadBankVerificationFile: onAccount(VERIFIERS),
  decideBankAccount: onAccount(VERIFIERS, { body: { status: 'VERIFIED' } }, 'SUBMITTED'),
};
