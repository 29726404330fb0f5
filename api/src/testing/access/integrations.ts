import { acting, loadIdentity } from '../../core/actor.ts';
import { createKey } from '../../features/api-keys/manage-keys.ts';
import { addUser, unique } from '../users.ts';
import { ADMIN_STAFF, COMPANY_ADMINS, type Rules } from './table.ts';

const may = [ADMIN_STAFF, COMPANY_ADMINS];
const ownOnly = { may, otherPartner: 404, otherBrand: 404 };
const ownListed = { may, otherPartner: 'hidden', otherBrand: 'hidden' };
const open = { may, otherPartner: 'allowed', otherBrand: 'allowed' };

/** Makes a record for our partner if the caller is a partner's user, and else for our brand. */
async function make({ installation, partnerId, user }, create) {
  const owner = await (user.partnerId
    ? addUser(installation, 'ADMIN', { partnerId })
    : addUser(installation, 'RMANUFCT'));
  const actor = acting(await loadIdentity(installation.db, owner.id), 'apiKeys.write');
  return installation.transaction((tx) => create(tx, actor, new Date()));
}

const newKey = () => ({ name: unique('Key'), scopes: ['leads:read'] });
const aKey = (world) => make(world, (tx, actor, now) => createKey(tx, actor, newKey(), now));

export const rules: Rules = {
  listApiScopes: open,
  listApiKeys: { ...ownListed, call: async (world) => ({ marker: (await aKey(world)).name }) },
  createApiKey: { ...open, call: () => ({ body: newKey() }) },
  revokeApiKey: { ...ownOnly, call: async (world) => ({ params: await aKey(world) }) },
};
