import { addProject } from '../projects.ts';
import { PROJECT_WRITERS } from './projects.ts';
import type { Rules } from './table.ts';

const forAll = { may: PROJECT_WRITERS, otherPartner: 'allowed', otherBrand: 'allowed' };
const outOfReach = { may: PROJECT_WRITERS, otherPartner: 404, otherBrand: 404 };

export const rules: Rules = {
  getPanelTemplate: forAll,
  importProjectPanels: {
    ...outOfReach,
    call: async ({ installation, partnerId }) => ({
      params: await addProject(installation, partnerId, { register: false, panels: [] }),
      body: Buffer.from('Serial,Model\nA1,Alpha 400'),
    }),
  },
};
