import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { reachOf } from '../../../api/src/core/permissions.ts';
import { addStores } from '../../../api/src/testing/stores.ts';
import { addPartner, addUser, PASSWORD } from '../../../api/src/testing/users.ts';
import { Known } from './known.ts';

const DEMO_ROLES = ['SYSADMIN', 'SOLARMANUFCT', 'KAM', 'RETAIL_ADMIN', 'SOLARADMIN', 'SOLARDIST', 'CUSTOMER'];

export const holds = (role, permission) => !permission || Boolean(reachOf([role], permission));

async function tokenOf(installation, username, password = PASSWORD) {
  return (await installation.post('/v1/auth/login', { username, password })).body.accessToken;
}

/** The demo's own people, who see its records. Once a request has locked one out, a new colleague takes over. */
export async function demoCallers(installation) {
  const { accounts } = JSON.parse(await readFile(join(installation.platform.config.DATA_DIR, 'demo.json'), 'utf8'));
  const callers = [];
  for (const { role, username, password } of accounts.filter(({ role }) => DEMO_ROLES.includes(role))) {
    const users = installation.db.selectFrom('users').select('partnerId');
    const { partnerId } = await users.where('email', '=', username).executeTakeFirstOrThrow();
    const caller = { role, username, password, known: new Known() };
    caller.signIn = async () => {
      caller.token =
        (await tokenOf(installation, username, password)) ??
        (await tokenOf(installation, (await addUser(installation, role, { partnerId })).email));
    };
    await caller.signIn();
    callers.push(caller);
  }
  return callers;
}

/** A new user in each of these roles, and their partner. The access rules make the records that they need. */
export async function newCallers(installation, known) {
  const partnerId = await addPartner(installation);
  const [storeId] = await addStores(installation, [{ partnerId, email: 'shop@example.com' }]);
  const callers = ['RMANUFCT', 'SYSADMIN', 'ADMIN', 'SOLARDIST', 'CUSTOMER'].map((role) => ({
    role,
    known,
    async signIn() {
      const user = await addUser(installation, role, reachOf([role], 'profile') === 'COMPANY' ? { partnerId } : {});
      this.world = { installation, partnerId, storeId, user };
      this.token = await tokenOf(installation, user.email);
    },
  }));
  return { staff: callers.slice(0, 2), others: callers.slice(2) };
}
