import { submitRequest } from '../../features/project-requests/submit-request.ts';
import { aboutRequest } from '../../features/project-requests/tables.ts';
import { attachPdf } from '../attachments.ts';
import { addProject, deliver, PDF_FILE, solarWorld } from '../projects.ts';
import { unique } from '../users.ts';
import { PROJECT_READERS, PROJECT_WRITERS } from './projects.ts';
import { ADMIN_STAFF, REVIEWERS, type Rules } from './table.ts';

const outOfReach = { otherPartner: 404, otherBrand: 404 };

async function aForm({ installation, partnerId }) {
  const { id } = await addProject(installation, partnerId, { panels: await deliver(installation, 1) });
  return { projectID: id, kind: 'REVERSAL', reason: unique('Reason') };
}

async function aRequest(world) {
  const { transaction, platform } = world.installation;
  const [form, { staff }] = [await aForm(world), await solarWorld(world.installation)];
  return { id: await transaction((tx) => submitRequest(tx, staff, form, platform.clock())), reason: form.reason };
}

const shared = new WeakMap();

/** One open request serves all the calls that leave it open. */
function sharedRequest(world) {
  if (!shared.has(world.installation)) shared.set(world.installation, aRequest(world));
  return shared.get(world.installation);
}

const closing = (may, body) => ({
  may,
  ...outOfReach,
  call: async (world) => ({ params: await aRequest(world), body }),
});

const withFile = (may, body) => ({
  may,
  ...outOfReach,
  async call(world) {
    const { db } = world.installation;
    const { id } = await sharedRequest(world);
    await db.deleteFrom('attachments').where('about', '=', aboutRequest(id)).execute();
    const fileID = await attachPdf(world.installation, aboutRequest(id));
    return { params: { id, fileID }, body };
  },
});

export const rules: Rules = {
  listProjectRequests: {
    may: PROJECT_READERS,
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    async call(world) {
      const { reason } = await sharedRequest(world);
      return { query: { q: reason }, marker: reason };
    },
  },
  getProjectRequest: {
    may: PROJECT_READERS,
    ...outOfReach,
    call: async (world) => ({ params: await sharedRequest(world) }),
  },
  submitProjectRequest: { may: PROJECT_WRITERS, ...outOfReach, call: async (world) => ({ body: await aForm(world) }) },
  withdrawProjectRequest: closing(PROJECT_WRITERS),
  approveProjectRequest: closing([ADMIN_STAFF, REVIEWERS], {}),
  rejectProjectRequest: closing([ADMIN_STAFF, REVIEWERS], { answer: 'No' }),
  uploadProjectRequestFile: {
    may: PROJECT_WRITERS,
    ...outOfReach,
    call: async (world) => ({ params: await sharedRequest(world), query: { name: 'a.pdf' }, body: PDF_FILE }),
  },
  downloadProjectRequestFile: withFile(PROJECT_READERS),
  changeProjectRequestFile: withFile(PROJECT_WRITERS, { type: 'PHOTO' }),
  deleteProjectRequestFile: withFile(PROJECT_WRITERS),
};
