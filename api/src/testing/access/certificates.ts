import { PROJECT_READERS, PROJECT_WRITERS, sharedProject } from './projects.ts';
import type { Rules } from './table.ts';

const reading = { may: PROJECT_READERS, otherPartner: 404, otherBrand: 404 };
const aProject = async (world) => ({ params: await sharedProject(world) });
const byProject = async (world) => ({ query: { projectID: (await sharedProject(world)).id } });

export const rules: Rules = {
  downloadCertificate: { ...reading, call: aProject },
  listCertificateVersions: { ...reading, call: aProject },
  downloadCertificates: { ...reading, call: byProject },
  sendCertificate: {
    ...reading,
    may: PROJECT_WRITERS,
    call: async (world) => ({ ...(await aProject(world)), body: { recipients: ['CONSUMER'] } }),
  },
  listCertificates: {
    may: PROJECT_READERS,
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    call: async (world) => ({ ...(await byProject(world)), marker: (await sharedProject(world)).name }),
  },
  getCertificate: {
    ...reading,
    async call(world) {
      const { id } = await sharedProject(world);
      const certificates = world.installation.db.selectFrom('certificates').select('id');
      return { params: await certificates.where('projectId', '=', id).executeTakeFirst() };
    },
  },
};
