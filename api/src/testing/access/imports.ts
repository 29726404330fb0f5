import { insertRun } from '../../features/import-runs/record-run.ts';
import { keepFile } from '../../features/import-runs/store-files.ts';
import { startFileServer } from '../file-server.ts';
import { unique } from '../users.ts';
import { ADMIN_STAFF, MARKETING, type Rules } from './table.ts';

const LIST = Buffer.from('name,city\nExample,Berlin');
const SETTINGS = { mapping: {}, country: 'DE', sync: false };
const SCHEDULE = { frequency: 'DAILY', dayOfWeek: 1, hour: 5, timeZone: 'UTC' };

const rule = (call, otherBrand = 404) => ({ may: [ADMIN_STAFF, MARKETING], otherBrand, call });
const ofBrand = ({ installation }) => ({ brand: installation.brand.slug });
const ownUrl = async () => `http://localhost:${(await startFileServer()).port}/stores.csv`;

const addFile = ({ installation: { platform, brand } }) =>
  keepFile(platform, { brandId: brand.id, name: 'stores.csv', url: null }, LIST);

function addRun({ installation: { db, brand } }) {
  const run = { ...SETTINGS, brandId: brand.id, name: unique('run'), source: 'FILE', force: false, dryRun: false };
  return insertRun(db, run, 'DONE', new Date());
}

async function addSaved({ installation: { db, brand } }) {
  const saved = { ...SETTINGS, ...SCHEDULE, brandId: brand.id, name: unique('saved'), url: await ownUrl() };
  const values = { ...saved, mapping: '{}', recipients: '{}', language: 'en' };
  return db.insertInto('savedImports').values(values).returningAll().executeTakeFirstOrThrow();
}

const one = (add, body) => rule(async (world) => ({ params: { id: (await add(world)).id }, body }));
const listed = (add) =>
  rule((world) => add(world).then(({ name }) => ({ query: { q: name }, marker: name })), 'hidden');

export const rules: Rules = {
  uploadStoreFile: rule((world) => ({ query: ofBrand(world), body: LIST })),
  fetchStoreFile: {
    ...rule(async (world) => ({ query: ofBrand(world), body: { url: await ownUrl() } })),
    refusal: 'private_address',
  },
  getStoreFile: one(addFile),
  exportStoreFile: rule((world) => ({ query: ofBrand(world) })),
  getStoreFileTemplate: rule(undefined, 'allowed'),

  startStoreImport: rule(async (world) => ({ body: { fileID: (await addFile(world)).id, dryRun: true } })),
  listStoreImports: listed(addRun),
  getStoreImport: one(addRun),
  listStoreImportRemarks: one(addRun),
  listStoreImportPins: one(addRun),
  getStoreImportBadRows: one(addRun),

  listSavedImports: listed(addSaved),
  createSavedImport: rule(async (world) => ({
    query: ofBrand(world),
    body: { ...SCHEDULE, name: 'Sheet', url: await ownUrl(), enabled: false },
  })),
  getSavedImport: one(addSaved),
  changeSavedImport: one(addSaved, { hour: 6 }),
  deleteSavedImport: one(addSaved),
  runSavedImport: one(addSaved),
};
