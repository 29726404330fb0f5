import { submitClaim } from '../../features/claims/submit-claim.ts';
import { attachPdf } from '../attachments.ts';
import { PDF_FILE, solarWorld } from '../projects.ts';
import { unique } from '../users.ts';
import { PROJECT_READERS, PROJECT_WRITERS, sharedProject } from './projects.ts';
import { ADMIN_STAFF, REVIEWERS, type Rules } from './table.ts';

const outOfReach = { otherPartner: 404, otherBrand: 404 };

async function aForm(world, description = 'Cracked') {
  return { projectID: (await sharedProject(world)).id, kind: 'DAMAGE', serials: [], description };
}

async function addClaim(world, description) {
  const [form, { staff }] = [await aForm(world, description), await solarWorld(world.installation)];
  return world.installation.transaction((tx) => submitClaim(tx, staff, form, new Date()));
}

const onClaim = (may, call) => ({
  may,
  ...outOfReach,
  call: async (world) => ({ params: { id: await addClaim(world) }, ...call }),
});

const onFile = (may, body) => ({
  may,
  ...outOfReach,
  async call(world) {
    const id = await addClaim(world);
    const fileID = await attachPdf(world.installation, `claim:${id}`);
    return { params: { id, fileID }, body };
  },
});

export const rules: Rules = {
  listClaims: {
    may: PROJECT_READERS,
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    async call(world) {
      const marker = unique('Fault');
      await addClaim(world, marker);
      return { query: { q: marker }, marker };
    },
  },
  submitClaim: { may: PROJECT_WRITERS, ...outOfReach, call: async (world) => ({ body: await aForm(world) }) },
  getClaim: onClaim(PROJECT_READERS),
  writeClaimMessage: onClaim(PROJECT_WRITERS, { body: { text: 'Any news?' } }),
  withdrawClaim: onClaim(PROJECT_WRITERS),
  reviewClaim: onClaim([ADMIN_STAFF, REVIEWERS], { body: { status: 'ACCEPTED' } }),
  uploadClaimFile: onClaim(PROJECT_WRITERS, { query: { name: 'a.pdf' }, body: PDF_FILE }),
  downloadClaimFile: onFile(PROJECT_READERS),
  changeClaimFile: onFile(PROJECT_WRITERS, { type: 'PHOTO' }),
  deleteClaimFile: onFile(PROJECT_WRITERS),
};
