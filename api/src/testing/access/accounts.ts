import { issueCode } from '../../features/accounts/one-time-secrets.ts';
import { updateUser } from '../../features/users/write-users.ts';
import { addUser, PASSWORD, unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, EVERYONE, PARTNER_USERS, type Rules, STAFF } from './table.ts';

const own = { may: [EVERYONE], otherPartner: 'allowed', otherBrand: 'allowed' };
const outOfReach = { otherPartner: 404, otherBrand: 404 };
const READERS = [ADMIN_STAFF, ACCOUNT_MANAGERS, COMPANY_ADMINS];
const WRITERS = [ADMIN_STAFF, COMPANY_ADMINS];

const invited = ({ installation, partnerId }) => addUser(installation, 'USER', { partnerId, passwordHash: null });
const aColleague = (body) => async (world) => ({ params: { id: (await invited(world)).id }, body });
const SVG = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="200" height="1"/>');

export const rules: Rules = {
  signIn: 'public',
  refreshSession: 'public',
  signOut: 'public',
  requestRecoveryLink: 'public',
  requestUnblockLink: 'public',
  checkLink: 'public',
  confirmLink: 'public',
  setPasswordByLink: 'public',

  getSession: own,
  getProfile: own,
  listRoles: own,
  acceptTerms: own,
  changeProfile: { ...own, call: () => ({ body: { preferredLanguage: 'en' } }) },
  changePassword: { ...own, call: () => ({ body: { currentPassword: PASSWORD, password: PASSWORD } }) },
  requestEmailChange: { ...own, call: () => ({ body: { email: 'new@example.com', currentPassword: PASSWORD } }) },
  sendPhoneCode: { ...own, refusal: 'not_configured' },
  verifyPhone: {
    ...own,
    call: ({ installation, user }) =>
      installation.transaction(async (tx) => {
        const phone = `+493023125${user.id}`;
        await updateUser(tx, user.id, { phone });
        return { body: { code: await issueCode(tx, user.id, 'PHONE', phone, new Date()) } };
      }),
  },
  listOwnSessions: own,
  endOwnSessions: { ...own, call: () => ({ body: { currentPassword: PASSWORD, sessionID: '0'.repeat(64) } }) },
  offerAuthenticator: own,
  setAuthenticator: { ...own, refusal: 'invalid_input', call: () => ({ body: {} }) },
  uploadImage: { ...own, may: [STAFF, PARTNER_USERS], call: () => ({ body: SVG }) },

  listUsers: {
    may: READERS,
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    call: (world) => invited(world).then(({ email }) => ({ query: { q: email }, marker: email })),
  },
  getUser: { may: READERS, ...outOfReach, call: aColleague() },
  inviteUser: {
    may: WRITERS,
    ...outOfReach,
    call: ({ partnerId }) => ({
      body: {
        email: `${unique('new')}@example.com`,
        firstname: 'New',
        lastname: 'User',
        roles: ['USER'],
        partnerID: partnerId,
      },
    }),
  },
  changeUser: { may: WRITERS, ...outOfReach, call: aColleague({ roles: ['LOGISTICS'] }) },
  inviteUserAgain: { may: WRITERS, ...outOfReach, call: aColleague() },
  signOutUser: { may: WRITERS, ...outOfReach, call: aColleague() },
  resetSignInCode: { may: WRITERS, ...outOfReach, call: aColleague() },
  removeUser: { may: WRITERS, ...outOfReach, call: aColleague() },
};
