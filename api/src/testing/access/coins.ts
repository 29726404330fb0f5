import { FORM } from '../../features/programmes/examples.ts';
import { chooseProgramme } from '../../features/programmes/membership.ts';
import { getProgramme } from '../../features/programmes/programmes.ts';
import { giveCoins, presets } from '../coins.ts';
import { addProject } from '../projects.ts';
import { unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES, REVIEWERS, type Rules } from './table.ts';

/** Puts the partner in a programme, and gives the call its id. */
const asMember = (call) => async (world) => {
  const { installation, partnerId } = world;
  const { emea } = await presets(installation);
  const choice = { membership: 'INCLUDED', programmeID: emea.id };
  await installation.transaction((tx) => chooseProgramme(tx, { brandId: emea.brandId, partnerId }, choice));
  return call({ ...world, programmeId: emea.id });
};

const withHeldProject = (call) =>
  asMember(async ({ installation, partnerId }) => {
    const panels = [{ serialnumber: unique('UNKNOWN'), model: 'Alpha 400' }];
    return call(await addProject(installation, partnerId, { panels }));
  });

const query = { brand: 'default' };
const readers = [ADMIN_STAFF, ACCOUNT_MANAGERS, COMPANY_ADMINS, ['RETAIL_ACCOUNTING']];
const readOne = { may: readers, otherPartner: 404, otherBrand: 404 };
const readMany = { may: readers, otherPartner: 'hidden', otherBrand: 'hidden' };
const readRules = { may: readers, otherPartner: 'allowed', otherBrand: 404 };
const manage = { may: [ADMIN_STAFF], otherBrand: 404 };

const ofProgramme = (body?) => asMember(({ programmeId }) => ({ params: { id: programmeId }, body }));
const ofPartner = (body?) => asMember(({ partnerId }) => ({ params: { id: partnerId }, query, body }));
const ownAccount = asMember(({ partnerId }) => ({ query: { ...query, partnerID: partnerId } }));
const ofProjects = (more = {}) => withHeldProject(({ id }) => ({ body: { ids: [id], ...more } }));
const credit = (partnerID) => ({ partnerID, coins: 1, reason: 'Training' });
const listed = asMember(async ({ installation, partnerId }) => {
  await giveCoins(installation, partnerId, 1);
  return { query: { limit: 1000 }, marker: `"partner":{"id":${partnerId},` };
});

export const rules: Rules = {
  listProgrammes: { ...readRules, call: () => ({ query }) },
  getProgramme: { ...readRules, call: ofProgramme() },
  listRatedProducts: { ...readRules, call: ofProgramme() },
  listProgrammeTerms: { ...readRules, call: ofProgramme() },
  createProgramme: { ...manage, call: () => ({ query, body: { ...FORM, active: false } }) },
  changeProgramme: { ...manage, call: ofProgramme({ voucherMonths: 12 }) },
  previewProgrammeChange: { ...manage, call: ofProgramme({ voucherMonths: 12 }) },
  publishProgrammeTerms: {
    ...manage,
    call: async ({ installation }) => ({
      params: { id: (await presets(installation)).apac.id },
      body: { texts: { en: 'Terms' } },
    }),
  },

  getCoins: { ...readOne, call: ownAccount },
  markWelcomed: { ...readOne, call: ownAccount },
  acceptProgrammeTerms: {
    may: [ADMIN_STAFF, COMPANY_ADMINS],
    otherPartner: 404,
    otherBrand: 404,
    refusal: 'only_the_partner',
    call: asMember(async ({ installation, partnerId, programmeId }) => ({
      query: { ...query, partnerID: partnerId },
      body: { version: (await getProgramme(installation.db, programmeId)).termsVersion },
    })),
  },
  listCoinEntries: { ...readMany, call: listed },
  listCoinPartners: { ...readMany, call: listed },
  listCoinProjects: { ...readMany, call: withHeldProject(({ name }) => ({ query: { q: name }, marker: name })) },
  getProjectCoins: {
    ...readOne,
    may: [ADMIN_STAFF, ACCOUNT_MANAGERS, REVIEWERS, COMPANY_ADMINS, EMPLOYEES, ['SOLARDIST']],
    call: withHeldProject(({ id }) => ({ params: { id } })),
  },
  getCoinManagementStatus: {
    ...readOne,
    call: withHeldProject(({ id }) => ({ params: { product: 'default', projectID: id } })),
  },

  getCoinLiability: { ...manage, call: () => ({ query }) },
  addCoinTransaction: { ...manage, call: asMember(({ partnerId }) => ({ query, body: credit(partnerId) })) },
  addCoinManagementTransaction: {
    ...manage,
    call: asMember(({ partnerId }) => ({ params: { product: 'default' }, body: credit(partnerId) })),
  },
  releaseHeldCoins: { ...manage, call: ofProjects() },
  refuseHeldCoins: { ...manage, call: ofProjects({ reason: 'Not ours' }) },
  recalculateCoins: { ...manage, call: ofProjects() },
  setLevel: { ...manage, call: ofPartner({ level: 'GOLD' }) },
  resetLevel: { ...manage, call: ofPartner() },
  setMembership: { ...manage, call: ofPartner({ membership: 'EXCLUDED' }) },
  importOpeningBalances: { ...manage, call: () => ({ query, body: Buffer.from('Partner,Coins\nNobody,1') }) },
};
