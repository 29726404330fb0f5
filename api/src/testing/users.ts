import { randomBytes } from 'node:crypto';
import { hash } from '@node-rs/argon2';
import { expect } from 'vitest';
import { createPartners } from '../features/partners/write-partners.ts';
import { createUser } from '../features/users/write-users.ts';

export const PASSWORD = 'Correct-horse-1';
const quickHash = await hash(PASSWORD, { memoryCost: 8, timeCost: 1 });

export const unique = (prefix) => `${prefix}${randomBytes(5).toString('hex')}`;

/** An approved partner of the brand. Returns its id. */
export async function addPartner(installation, fields = {}, brandId = installation.brand.id) {
  const partner = { name: 'Test partner', country: 'DE', approval: 'APPROVED', relation: {}, ...fields };
  const [{ id }] = await installation.transaction((tx) =>
    createPartners(tx, brandId, [partner], installation.platform.clock()),
  );
  return id;
}

/** A user who can sign in with `PASSWORD`. Without `partnerId` or `brandIds`, they work for the default brand. */
export function addUser(installation, role, fields = {}) {
  const user = {
    email: `${unique('user')}@example.com`,
    firstname: 'Test',
    lastname: 'User',
    language: 'en',
    roles: [role].flat(),
    passwordHash: quickHash,
    brandIds: fields.partnerId || /SYSADMIN|CUSTOMER/.test(role) ? [] : [installation.brand.id],
    ...fields,
  };
  return installation.transaction((tx) => createUser(tx, user, installation.platform.clock()));
}

/** The API as one client sees it. `get(url, query)`; the others take `(url, body, query)`. */
export function clientWith(installation, accessToken) {
  const authorization = accessToken ? { authorization: `Bearer ${accessToken}` } : {};
  function send(method, url, body, query, headers) {
    const type = Buffer.isBuffer(body) ? { 'content-type': 'application/octet-stream' } : {};
    return installation.request(method, url, { body, query, headers: { ...authorization, ...type, ...headers } });
  }
  const verb = (method) => (url, body, query) => send(method, url, body, query);
  return {
    send,
    get: (url, query) => send('GET', url, undefined, query),
    post: verb('POST'),
    put: verb('PUT'),
    patch: verb('PATCH'),
    delete: verb('DELETE'),
  };
}

/** A token lasts 15 minutes on the installation's clock: after `setTime`, sign in again. */
export async function signIn(installation, user) {
  const { status, body } = await installation.post('/v1/auth/login', { username: user.email, password: PASSWORD });
  expect(status, body.code).toBe(200);
  return { user, ...clientWith(installation, body.accessToken) };
}

export const signedInAs = async (installation, role, fields) =>
  signIn(installation, await addUser(installation, role, fields));

/** The token of the link in the latest mail to an address. */
export const mailedToken = async (installation, address) =>
  /\/portal\/[\w-]+\/([\w-]+)/.exec((await installation.mailTo(address)).at(-1).text)[1];
