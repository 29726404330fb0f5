import { createDistributor, linkInstaller } from '../../features/distributors/write-distributors.ts';
import { addPartner, unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES, REVIEWERS, type Rules } from './table.ts';

const add = ({ installation }, fields = {}) =>
  installation.transaction((tx) =>
    createDistributor(tx, installation.brand.id, { name: unique('Trade'), countries: ['DE'], ...fields }, new Date()),
  );

/** The listed distributor that the shared partner acts for. */
export async function ourDistributor(world) {
  const ours = world.installation.platform.db.selectFrom('distributors').where('partnerId', '=', world.partnerId);
  return (await ours.select('id').executeTakeFirst())?.id ?? add(world, { partnerId: world.partnerId });
}

const proposal = (world, name = unique('Trade')) =>
  add(world, { name, status: 'PROPOSED', proposedById: world.partnerId });
const query = { brand: 'default' };
const forOurPartner = ({ partnerId }) => ({ ...query, installerID: partnerId });

const registering = [ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES, ['SOLARDIST']];
const choose = { may: registering, otherPartner: 404, otherBrand: 404 };
const see = { ...choose, may: [...registering, REVIEWERS, ACCOUNT_MANAGERS] };
const manage = { may: [ADMIN_STAFF], otherBrand: 404 };
const link = { ...manage, call: async (world) => ({ params: { id: await add(world), installerID: world.partnerId } }) };

export const rules: Rules = {
  listDistributors: {
    ...see,
    otherPartner: 'hidden',
    async call(world) {
      const name = unique('Trade');
      await proposal(world, name);
      return { query: { ...query, q: name }, marker: name };
    },
  },
  getDistributor: { ...see, call: async (world) => ({ params: { id: await proposal(world) } }) },
  createDistributor: { ...manage, call: () => ({ query, body: { name: unique('Trade'), countries: ['DE'] } }) },
  importDistributors: { ...manage, call: () => ({ query, body: Buffer.from('name,country\nImported,DE') }) },
  changeDistributor: {
    ...manage,
    call: async (world) => ({ params: { id: await add(world) }, body: { countries: ['AT'] } }),
  },
  mergeDistributor: {
    ...manage,
    call: async (world) => ({ params: { id: await add(world) }, body: { targetID: await add(world) } }),
  },
  proposeDistributor: {
    ...choose,
    async call(world) {
      await world.installation.platform.db.updateTable('distributors').set({ status: 'LISTED' }).execute();
      return { query: forOurPartner(world), body: { name: unique('Trade') } };
    },
  },
  getDefaultDistributor: { ...see, call: (world) => ({ query: forOurPartner(world) }) },
  setDefaultDistributor: {
    ...choose,
    call: async (world) => ({ query: forOurPartner(world), body: { distributorID: await add(world) } }),
  },
  listLinkedInstallers: {
    may: [ADMIN_STAFF, ['SOLARDIST']],
    otherBrand: 404,
    async call(world) {
      const name = unique('Roofer');
      const [id, installerId] = [await ourDistributor(world), await addPartner(world.installation, { name })];
      await world.installation.transaction((tx) => linkInstaller(tx, id, installerId));
      return { query: { ...query, q: name }, marker: name };
    },
  },
  linkInstaller: link,
  unlinkInstaller: link,
};
