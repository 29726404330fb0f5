import { randomUUID } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { openSpending } from '../../api/src/testing/budgets.ts';
import { giveCoins, IN_APAC } from '../../api/src/testing/coins.ts';
import { openInstallation } from '../../api/src/testing/installation.ts';
import { keyOf } from '../../api/src/testing/integrations.ts';
import { completeForm, deliver } from '../../api/src/testing/projects.ts';
import { addCampaign, addShop, completeSale } from '../../api/src/testing/sales.ts';
import { addPartner, signedInAs, unique } from '../../api/src/testing/users.ts';

/** The environment of an installation that has never started. Without a URL, its database is the embedded one. */
export const emptyEnvironment = async (DATABASE_URL = '') => ({
  DATABASE_URL,
  DATA_DIR: await mkdtemp(join(inject('template').folder, 'drill-')),
  RATE_LIMIT: 'off',
  ALLOW_PRIVATE_URLS: 'on',
});

/** Fills an installation with an installer that has coins, a shop and an API key. `more` may add to it. */
export async function setUpBusiness(env, more = async () => {}) {
  const app = await openInstallation(env);
  await openSpending(app);
  const partnerId = await addPartner(app, IN_APAC);
  const administrator = await signedInAs(app, ['SOLARADMIN', 'RETAIL_ADMIN'], { partnerId });
  const { key } = await keyOf(app, administrator, ['projects:write', 'coins:write', 'sales:write']);
  await giveCoins(app, partnerId, 100_000);
  const panels = await deliver(app, 2000);
  const form = await completeForm(app, { panels: [], systemSize: 0.8 });
  const [campaign, storeId] = [await addCampaign(app), await addShop(app, partnerId)];
  await more(app, administrator);
  await app.close();

  return {
    key,
    partnerId,
    distributorID: form.distributorID,
    newSale: () => completeSale(app, campaign, storeId),
    newProject: () => ({
      ...form,
      consumer: { person: { ...form.consumer.person, email: `${unique('owner')}@example.com` } },
      installationSite: {
        address: { street: unique('Street '), nr: '1', zipcode: '2000', city: 'Sydney', country: 'AU' },
      },
      panels: panels.splice(0, 2),
    }),
  };
}

/** A request that can be sent again. Its body is a file or JSON, and without one it is a `GET`. */
export function requestOf({ key }, path, body) {
  const isFile = Buffer.isBuffer(body);
  const headers = {
    authorization: `Bearer ${key}`,
    'content-type': isFile ? 'application/octet-stream' : 'application/json',
    'idempotency-key': randomUUID(),
  };
  const init = body ? { method: 'POST', body: isFile ? body : JSON.stringify(body) } : {};
  return async (url) => {
    const response = await fetch(url + path, { ...init, headers });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = /json/.test(response.headers.get('content-type'));
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(bytes) : bytes };
  };
}

export const REGISTER = '/v1/solar/projects/create-and-register';
