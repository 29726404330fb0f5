import { acting, loadIdentity } from '../../core/actor.ts';
import { createKey } from '../../features/api-keys/manage-keys.ts';
import { createWebhook } from '../../features/webhooks/manage-webhooks.ts';
import { addTestMessage } from '../../features/webhooks/send-by-hand.ts';
import { addUser, unique } from '../users.ts';
import { startReceiver } from '../webhook-receiver.ts';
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

const newWebhook = async () => ({
  name: unique('Hook'),
  url: (await startReceiver()).url,
  events: ['lead.created'],
  active: true,
});

async function aWebhook(world) {
  // An owner can have only so many.
  await world.installation.db.deleteFrom('webhooks').execute();
  const form = await newWebhook();
  return make(world, async (tx, actor, now) => {
    const { id, name } = await createWebhook(tx, { ALLOW_PRIVATE_URLS: 'on' }, actor, form, now);
    return { id, name, messageID: await addTestMessage(tx, actor, id, now) };
  });
}

const onWebhook = (body) => ({ ...ownOnly, call: async (world) => ({ params: await aWebhook(world), body }) });

export const rules: Rules = {
  listApiScopes: open,
  listApiKeys: { ...ownListed, call: async (world) => ({ marker: (await aKey(world)).name }) },
  createApiKey: { ...open, call: () => ({ body: newKey() }) },
  revokeApiKey: { ...ownOnly, call: async (world) => ({ params: await aKey(world) }) },

  listWebhooks: { ...ownListed, call: async (world) => ({ marker: (await aWebhook(world)).name }) },
  createWebhook: { ...open, refusal: 'private_address', call: async () => ({ body: await newWebhook() }) },
  getWebhook: onWebhook(),
  changeWebhook: onWebhook({ active: false }),
  deleteWebhook: onWebhook(),
  rotateWebhookSecret: onWebhook(),
  testWebhook: onWebhook(),
  listWebhookMessages: onWebhook(),
  replayWebhookMessage: onWebhook(),
  replayFailedWebhookMessages: onWebhook(),
};
