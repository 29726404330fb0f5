import { createDistributor } from '../features/distributors/write-distributors.ts';
import { giveCoins, presets, setRules } from './coins.ts';
import { keyOf } from './integrations.ts';
import { addPartner, signedInAs, unique } from './users.ts';
import { startReceiver } from './webhook-receiver.ts';

export const euros = (amount) => ({ amountMinor: Math.round(amount * 100), currency: 'EUR' });
export const PROOF = Buffer.from('%PDF-1.7\n%%EOF\n');

/** Lets every member of the presets spend, at AU$5 or €1 a coin. */
export async function openSpending(app, emeaRules = {}) {
  const { apac, emea } = await presets(app);
  await setRules(app, apac.id, { minimumKw: 0, minimumLevel: null });
  await setRules(app, emea.id, { coinValue: euros(1), ...emeaRules });
}

/** A company's API key, which outlasts `setTime`, beside its signed-in user. */
async function company(app, fields, role, scopes) {
  const partnerId = await addPartner(app, fields);
  const person = await signedInAs(app, role, { partnerId });
  return { partnerId, person, ...(await keyOf(app, person, scopes)) };
}

export async function memberWith(app, fields, coins = 0) {
  const member = await company(app, fields, 'SOLARADMIN', ['coins:write']);
  if (coins) await giveCoins(app, member.partnerId, coins);
  return member;
}

export async function newDistributor(app, status = 'LISTED') {
  const name = unique('Trade');
  const client = await company(app, { name }, ['SOLARADMIN', 'SOLARDIST'], ['vouchers:write']);
  const fields = { name, countries: ['AU'], partnerId: client.partnerId, status };
  const id = await app.transaction((tx) => createDistributor(tx, app.brand.id, fields, app.platform.clock()));
  return { ...client, id, name };
}

export async function brandStaff(app) {
  const person = await signedInAs(app, 'SOLARMANUFCT');
  return { person, ...(await keyOf(app, person, ['coins:write', 'vouchers:write'])) };
}

/** Subscribes the brand to events, and gives a reader of those that wait to be sent. */
export async function watchEvents(app, { person }, events) {
  const { body } = await person.post('/v1/webhooks', { name: 'ERP', url: (await startReceiver()).url, events });
  const messages = app.db.selectFrom('webhookMessages').select(['type', 'data']).where('webhookId', '=', body.id);
  return async (id) =>
    (await messages.execute())
      .filter(({ data }) => data.id === id)
      .map(({ type, data }) => `${data.version} ${type}`)
      .sort();
}
