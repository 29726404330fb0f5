import { acting, loadIdentity } from '../../core/actor.ts';
import { createUpload, readUploadFile } from '../../features/project-uploads/manage-uploads.ts';
import { addProject } from '../projects.ts';
import { addUser, unique } from '../users.ts';
import { PROJECT_WRITERS } from './projects.ts';
import type { Rules } from './table.ts';

const forAll = { may: PROJECT_WRITERS, otherPartner: 'allowed', otherBrand: 'allowed' };
const outOfReach = { may: PROJECT_WRITERS, otherPartner: 404, otherBrand: 404 };

const FILE = Buffer.from('Owner last name,Owner city\nExample,Berlin');

async function anUpload({ installation, partnerId }) {
  const user = await addUser(installation, 'SOLARUSER', { partnerId });
  const actor = acting(await loadIdentity(installation.db, user.id), 'projects.write');
  const options = { name: unique('upload'), pastProjects: false };
  const table = await readUploadFile(FILE, options);
  const id = await installation.transaction((tx) =>
    createUpload(tx, actor, installation.brand.id, table, options, new Date()),
  );
  return { id, name: options.name };
}

const onUpload = (body) => ({ ...outOfReach, call: async (world) => ({ params: await anUpload(world), body }) });

export const rules: Rules = {
  getProjectUploadTemplate: forAll,
  uploadProjects: {
    ...outOfReach,
    otherPartner: 'unknown_installer',
    call: ({ installation, partnerId }) => ({
      query: { brand: installation.brand.slug, installerID: partnerId },
      body: FILE,
    }),
  },
  listProjectUploads: {
    may: PROJECT_WRITERS,
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    call: async (world) => ({ marker: (await anUpload(world)).name }),
  },
  getProjectUpload: onUpload(),
  changeProjectUpload: onUpload({ dateOrder: 'DAY_FIRST' }),
  registerProjectUpload: onUpload(),
  deleteProjectUpload: onUpload(),
  listProjectUploadRows: onUpload(),
  getFailedUploadRows: onUpload(),
  getPanelTemplate: forAll,
  importProjectPanels: {
    ...outOfReach,
    call: async ({ installation, partnerId }) => ({
      params: await addProject(installation, partnerId, { register: false, panels: [] }),
      body: Buffer.from('Serial,Model\nA1,Alpha 400'),
    }),
  },
};
