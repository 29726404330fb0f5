import { addRegistration } from '../newcomers.ts';
import { addStores } from '../stores.ts';
import { unique } from '../users.ts';
import { ADMIN_STAFF, MARKETING, type Rules } from './table.ts';

// Marketing decides on stores only; `approvals.test.ts` checks that sign-ups are hidden from it.
const may = [ADMIN_STAFF, MARKETING];
const aNewcomer = (body) => ({
  may,
  otherBrand: 404,
  call: async ({ installation }) => ({ params: { orgunitID: await addRegistration(installation) }, body }),
});

export const rules: Rules = {
  checkSignUp: 'public',
  signUp: 'public',
  confirmSignUp: 'public',
  checkTakeOver: 'public',
  acceptTakeOver: 'public',

  listApprovals: {
    may,
    otherBrand: 'hidden',
    async call({ installation }) {
      const displayname = unique('Store');
      await addRegistration(installation, { displayname });
      return { query: { q: displayname }, marker: displayname };
    },
  },
  getApproval: aNewcomer(),
  listApprovalMatches: aNewcomer(),
  approveNewcomer: aNewcomer({}),
  rejectNewcomer: aNewcomer({ reason: 'No' }),
  inviteToTakeOver: {
    may: [ADMIN_STAFF],
    otherBrand: 'hidden',
    async call({ installation }) {
      const email = `${unique('shop')}@example.com`;
      return { body: { orgunitIDs: await addStores(installation, [{ email }]) }, marker: email };
    },
  },
};
