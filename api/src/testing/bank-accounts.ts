import { randomInt } from 'node:crypto';
import { composeIBAN } from 'ibantools';
import { attach } from '../features/attachments/attachments.ts';
import { saveAccount } from '../features/bank-accounts/save-account.ts';
import { PDF_FILE } from './projects.ts';
import { addUser } from './users.ts';

export const newIban = (bankCode = '37040044') =>
  composeIBAN({ countryCode: 'DE', bban: `${bankCode}${randomInt(1e9, 1e10)}` });

/** Gives the partner an account with a letter, in place of any earlier one. */
export async function addBankAccount(installation, partnerId, { status = 'VERIFIED', ...fields } = {}) {
  const { config, files, clock } = installation.platform;
  const { id: userId } = await addUser(installation, 'SYSADMIN');
  const actor = { userId, roles: ['SYSADMIN'], reach: 'ALL', partnerId: null, brandIds: [installation.brand.id] };
  const form = {
    partnerID: partnerId,
    owner: 'Shop Ltd',
    iban: newIban(),
    withoutBic: true,
    applyToBranches: false,
    ...fields,
  };
  return installation.transaction(async (tx) => {
    await retireAccounts(tx, partnerId);
    const id = await saveAccount(tx, config, actor, undefined, form, clock());
    const letter = { name: 'letter.pdf', type: 'IBV0', content: PDF_FILE, userId };
    const fileID = await attach(tx, files, `bank-account:${id}`, letter, clock());
    await tx.updateTable('bankAccounts').set({ status }).where('id', '=', id).execute();
    return { id, fileID, iban: form.iban };
  });
}

export const retireAccounts = (db, partnerId) =>
  db.updateTable('bankAccounts').set({ status: 'REPLACED' }).where('partnerId', '=', partnerId).execute();
