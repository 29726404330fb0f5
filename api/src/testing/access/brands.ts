import { loadVocabulary } from '../../features/vocabularies/vocabulary.ts';
import { addLocator } from '../locators.ts';
import { unique } from '../users.ts';
import { ADMIN_STAFF, COMPANY_ADMINS, EVERYONE, MARKETING, type Rules, SYSTEM_ADMINS } from './table.ts';

const ofTheBrand = { may: [ADMIN_STAFF], otherBrand: 404 };
const ofTheInstallation = { may: [SYSTEM_ADMINS] };
const builders = { may: [ADMIN_STAFF, MARKETING, COMPANY_ADMINS], otherPartner: 404, otherBrand: 404 };

const brand = 'default';
const theBrand = (body) => (world) => ({ params: { id: world.installation.brand.id }, body });
const partnersLocator = ({ installation, partnerId }) => addLocator(installation, { partnerID: partnerId });
const aLocator = (body) => async (world) => ({ params: { id: (await partnersLocator(world)).id }, body });
const services = { vocabulary: 'services' };

async function anUnusedTerm({ installation }) {
  const term = { kind: 'SERVICE', code: unique('S').toUpperCase(), position: 99, names: '{"en":"Unused"}' };
  await installation.db.insertInto('terms').values(term).execute();
  return { params: { ...services, code: term.code } };
}

export const rules: Rules = {
  listBrands: {
    may: [EVERYONE],
    otherPartner: 'allowed',
    otherBrand: 'hidden',
    call: () => ({ marker: '"slug":"default"' }),
  },
  createBrand: { ...ofTheInstallation, call: () => ({ body: { name: 'New', slug: unique('brand') } }) },
  changeBrand: { ...ofTheBrand, call: theBrand({ name: 'Dealerhub' }) },
  sendTestMail: { ...ofTheBrand, refusal: 'not_configured', call: theBrand({}) },

  listSettings: { ...ofTheBrand, call: () => ({ query: { brand } }) },
  changeSettings: { ...ofTheBrand, call: () => ({ query: { brand }, body: { 'locator.radius': 30 } }) },
  resetSetting: { ...ofTheBrand, call: () => ({ query: { brand }, params: { key: 'locator.radius' } }) },

  listTerms: { ...ofTheInstallation, call: () => ({ params: services }) },
  createTerm: {
    ...ofTheInstallation,
    call: () => ({ params: services, body: { code: unique('S'), names: { en: 'New' } } }),
  },
  changeTerm: {
    ...ofTheInstallation,
    call: async (world) => ({ ...(await anUnusedTerm(world)), body: { names: { en: 'Changed' } } }),
  },
  deleteTerm: { ...ofTheInstallation, call: anUnusedTerm },
  orderTerms: {
    ...ofTheInstallation,
    call: async ({ installation }) => ({
      params: services,
      body: { codes: [...(await loadVocabulary(installation.db)).SERVICE.keys()] },
    }),
  },

  listSavedLocators: {
    ...builders,
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    call: (world) => partnersLocator(world).then(({ slug }) => ({ query: { q: slug }, marker: slug })),
  },
  createSavedLocator: {
    ...builders,
    call: ({ partnerId }) => ({ body: { name: 'New', slug: unique('new'), partnerID: partnerId } }),
  },
  previewLocator: { ...builders, call: ({ partnerId }) => ({ body: { partnerID: partnerId } }) },
  getSavedLocator: { ...builders, call: aLocator() },
  changeSavedLocator: { ...builders, call: aLocator({ radius: 30 }) },
  deleteSavedLocator: { ...builders, call: aLocator() },
};
