import { attachPdf } from '../attachments.ts';
import { addProject, completeForm, deliver, PDF_FILE } from '../projects.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES, REVIEWERS, type Rules } from './table.ts';

const OWN_CUSTOMERS = [ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES];
export const PROJECT_WRITERS = [...OWN_CUSTOMERS, ['SOLARDIST']];
export const PROJECT_READERS = [...PROJECT_WRITERS, REVIEWERS, ACCOUNT_MANAGERS];
const outOfReach = { otherPartner: 404, otherBrand: 404 };
const hidden = { otherPartner: 'hidden', otherBrand: 'hidden' };

const shared = new WeakMap();

/** One registered project serves all the calls that leave it as it is. */
export function sharedProject({ installation, partnerId }) {
  if (!shared.has(installation)) shared.set(installation, addProject(installation, partnerId));
  return shared.get(installation);
}

const aDraft = ({ installation, partnerId }, fields) =>
  addProject(installation, partnerId, { register: false, ...fields });
const reading = {
  may: PROJECT_READERS,
  ...outOfReach,
  call: async (world) => ({ params: await sharedProject(world) }),
};

const changingDraft = (body) => ({
  may: PROJECT_WRITERS,
  ...outOfReach,
  call: async (world) => ({ params: await aDraft(world, { panels: await deliver(world.installation, 1) }), body }),
});

const searching = (markerOf, request = (project) => ({ query: { ids: project.id } })) => ({
  may: PROJECT_READERS,
  ...hidden,
  async call(world) {
    const project = await sharedProject(world);
    await world.installation.db
      .updateTable('projects')
      .set({ lat: 52.5, lng: 13.4 })
      .where('id', '=', project.id)
      .execute();
    return { ...request(project), marker: markerOf(project) };
  },
});

/** Outsiders are told that there is no such installer. */
const creating = {
  may: PROJECT_WRITERS,
  otherPartner: 'unknown_installer',
  otherBrand: 404,
  call: async ({ installation, partnerId }) => ({
    query: { brand: installation.brand.slug },
    body: await completeForm(installation, { installerID: partnerId }),
  }),
};

const withFile = (may, body) => ({
  may,
  ...outOfReach,
  async call(world) {
    const { id } = await aDraft(world, { panels: [] });
    const fileID = await attachPdf(world.installation, `project:${id}`);
    return { params: { id, fileID }, body };
  },
});

const managing = (body) => ({
  may: [ADMIN_STAFF],
  otherBrand: 404,
  call: async ({ installation, partnerId }) => ({
    body: { ids: [(await addProject(installation, partnerId)).id], ...body },
  }),
});

const aConsumer = (withBody) => ({
  may: OWN_CUSTOMERS,
  ...outOfReach,
  async call(world) {
    const { consumer } = await sharedProject(world);
    return { params: { id: consumer.consumerID }, body: withBody ? { person: consumer.person } : undefined };
  },
});

export const rules: Rules = {
  createProject: creating,
  createAndRegisterProject: creating,
  getProject: reading,
  getProjectHistory: reading,
  listProjectPanels: reading,
  changeProject: changingDraft({ name: 'Barn' }),
  changeProjectPanels: changingDraft({ add: [{ model: 'Alpha 400', quantity: 2 }] }),
  deleteProject: changingDraft(),
  registerProject: changingDraft(),
  listProjects: searching(({ name }) => name),
  listProjectPins: searching(({ name }) => name),
  summarizeProjects: searching(() => '"projects":1'),
  syncProjectStatus: searching(
    () => 'REGISTERED',
    ({ id }) => ({ body: { ids: [id] } }),
  ),
  uploadProjectFile: {
    may: PROJECT_WRITERS,
    ...outOfReach,
    call: async (world) => ({ params: await aDraft(world, { panels: [] }), query: { name: 'a.pdf' }, body: PDF_FILE }),
  },
  downloadProjectFile: withFile(PROJECT_READERS),
  changeProjectFile: withFile(PROJECT_WRITERS, { type: 'PHOTO' }),
  deleteProjectFile: withFile(PROJECT_WRITERS),
  invalidateProjects: managing({ reason: 'Wrong invoice' }),
  revalidateProjects: managing(),
  reverseProjects: managing(),

  listConsumers: {
    may: OWN_CUSTOMERS,
    ...hidden,
    async call(world) {
      const { email } = (await sharedProject(world)).consumer.person;
      return { query: { email }, marker: email };
    },
  },
  createConsumer: {
    may: OWN_CUSTOMERS,
    otherPartner: 'allowed',
    otherBrand: 'allowed',
    refusal: 'no_company',
    call: () => ({ body: { person: { lastname: 'Example' } } }),
  },
  getConsumer: aConsumer(),
  replaceConsumer: aConsumer(true),
};
