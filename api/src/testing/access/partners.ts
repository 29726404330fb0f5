import { saveRelation } from '../../features/partners/write-partners.ts';
import { addPartner, unique } from '../users.ts';
import { ADMIN_STAFF, COMPANY_ADMINS, PARTNER_USERS, type Rules, STAFF } from './table.ts';

const READERS = [STAFF, PARTNER_USERS];
const outOfReach = { otherPartner: 404, otherBrand: 404 };
const managing = { may: [ADMIN_STAFF], otherBrand: 404 };

const ourRelation =
  (relation, body) =>
  async ({ installation, partnerId }) => {
    await installation.transaction((tx) => saveRelation(tx, partnerId, installation.brand.id, relation));
    return { params: { id: partnerId, brand: 'default' }, body };
  };
const CERTIFIED = { certifiedUntil: '2999-12-30' };
const REQUESTED = { ...CERTIFIED, recertificationRequestedAt: new Date() };

const addChannel = ({ db, brand }) =>
  db
    .insertInto('channels')
    .values({ brandId: brand.id, name: unique('channel') })
    .returningAll()
    .executeTakeFirst();
const aChannel = (bodyOf) => async (world) => ({
  params: { id: (await addChannel(world.installation)).id },
  body: bodyOf?.(world),
});
const ourPartner = ({ partnerId }) => ({ partnerIDs: [partnerId] });
const listing = (markerOf) => ({
  may: READERS,
  otherPartner: 'hidden',
  otherBrand: 'hidden',
  call: ({ partnerId }) => ({ query: { sortOrder: 'ID_ASC' }, marker: markerOf(partnerId) }),
});

export const rules: Rules = {
  listPartners: listing((id) => `"orgunitID":${id},`),
  listPartnerPins: listing((id) => `"partnerID":${id}}`),
  getPartner: { may: READERS, ...outOfReach, call: ({ partnerId }) => ({ params: { id: partnerId } }) },
  createPartner: {
    ...managing,
    call: () => ({ body: { displayname: 'New', address: { country: 'DE' }, brand: 'default' } }),
  },
  changePartner: {
    may: [ADMIN_STAFF, COMPANY_ADMINS],
    ...outOfReach,
    call: ({ partnerId }) => ({ params: { id: partnerId }, body: { legalForm: 'GmbH', termsAccepted: true } }),
  },
  importPartners: {
    ...managing,
    call: () => ({ query: { brand: 'default', dryRun: true }, body: Buffer.from('Name\nNew') }),
  },

  relatePartner: {
    ...managing,
    refusal: 'already_related',
    call: async ({ installation }) => ({ params: { id: await addPartner(installation) }, body: { brand: 'default' } }),
  },
  changePartnerRelation: { ...managing, call: ourRelation({}, { endOfContract: null }) },
  requestRecertification: { may: [ADMIN_STAFF, COMPANY_ADMINS], ...outOfReach, call: ourRelation(CERTIFIED) },
  confirmRecertification: { ...managing, call: ourRelation(REQUESTED, {}) },
  declineRecertification: { ...managing, call: ourRelation(REQUESTED, { reason: 'Not yet' }) },

  listChannels: {
    may: [STAFF],
    otherBrand: 'hidden',
    otherManager: 'allowed',
    call: ({ installation }) => addChannel(installation).then(({ name }) => ({ query: { q: name }, marker: name })),
  },
  createChannel: { ...managing, call: () => ({ body: { name: unique('channel'), brand: 'default' } }) },
  changeChannel: { ...managing, call: aChannel(() => ({ description: 'Shops' })) },
  deleteChannel: { ...managing, call: aChannel() },
  addPartnersToChannel: { ...managing, call: aChannel(ourPartner) },
  removePartnersFromChannel: { ...managing, call: aChannel(ourPartner) },
};
