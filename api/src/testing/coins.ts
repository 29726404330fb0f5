import { createProduct } from '../features/catalog/write-catalog.ts';
import { readStanding } from '../features/coins/standing.ts';
import { asCoins, asThousandths } from '../features/ledger/amounts.ts';
import { lockAccount } from '../features/ledger/lock-accounts.ts';
import { postEntry } from '../features/ledger/post-entries.ts';
import { coinAccount } from '../features/ledger/tables.ts';
import { expiryOf } from '../features/programmes/calendar.ts';
import { allProgrammes, programmeOfPartner } from '../features/programmes/programmes.ts';
import { keyOf } from './integrations.ts';
import { addProject, deliver } from './projects.ts';
import { addPartner, signedInAs } from './users.ts';

/** Fields for `addPartner` that make a member of one of the presets. */
export const IN_APAC = { country: 'AU', relation: { tier: 'RCSP' } };
export const IN_EMEA = { country: 'DE', relation: { tier: 'RCSP' } };

/** The default brand's. */
export async function presets(installation) {
  const [apac, emea] = await allProgrammes(installation.db);
  return { apac, emea };
}

/** Changes a programme's row, for rules of spending such as `{ minimumKw: 0, minimumLevel: null }`. */
export async function setRules(installation, programmeId, { coinValue, ...rules }) {
  const columns = { ...rules, coinValue: coinValue && JSON.stringify(coinValue) };
  await installation.db.updateTable('programmes').set(columns).where('id', '=', programmeId).execute();
}

async function memberOf(installation, partnerId) {
  return { programme: await programmeOfPartner(installation.db, installation.brand.id, partnerId), partnerId };
}

/** Gives a member coins that expire like those earned now. */
export async function giveCoins(installation, partnerId, coins) {
  const { programme } = await memberOf(installation, partnerId);
  const now = installation.platform.clock();
  return installation.transaction(async (tx) => {
    const { id: accountId } = await lockAccount(tx, coinAccount(programme, partnerId), now);
    const entry = { accountId, amount: asThousandths(coins), cause: 'MANUAL', expiresAt: expiryOf(programme, now) };
    return postEntry(tx, entry, null, now);
  });
}

export async function coinsOf(installation, partnerId) {
  const member = await memberOf(installation, partnerId);
  return asCoins((await readStanding(installation.db, member, installation.platform.clock())).balance);
}

const SCOPES = ['projects:write', 'coins:write'];

/** API keys, which outlast `setTime`. */
export const staffKey = async (installation) =>
  keyOf(installation, await signedInAs(installation, 'SOLARMANUFCT'), [...SCOPES, 'partners:write', 'catalog:write']);

/** A new partner with a key. `coins()` reads its account, and `statement()` gives its entries, oldest first. */
export async function newMember(installation, fields) {
  const partnerId = await addPartner(installation, fields);
  const client = await keyOf(installation, await signedInAs(installation, 'SOLARADMIN', { partnerId }), SCOPES);
  return {
    ...client,
    partnerId,
    coins: async (query) => (await client.get('/v1/coins', query)).body,
    statement: async () => (await client.get('/v1/coins/statement', { sortOrder: 'ID_ASC', limit: 1000 })).body.list,
  };
}

/** Registers a project of one delivered panel that has the whole size. */
export async function install(installation, { partnerId }, kw, { family = 'Alpha', name = family, ...fields } = {}) {
  const product = { name, family, watts: Math.round(kw * 1000) };
  const productId = await installation.transaction((tx) => createProduct(tx, installation.brand.id, product));
  const panels = await deliver(installation, 1, { productId });
  return { ...(await addProject(installation, partnerId, { panels, systemSize: kw, ...fields })), productId };
}
