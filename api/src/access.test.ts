import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from './core/brands.ts';
import { ROLES } from './core/permissions.ts';
import { saveRelation } from './features/partners/write-partners.ts';
import { ACCOUNT_MANAGERS, type Call, EVERYONE, PARTNER_USERS, type Rules } from './testing/access/table.ts';
import { contract } from './testing/contract.ts';
import { type Installation, openInstallation } from './testing/installation.ts';
import { addStores } from './testing/stores.ts';
import { addPartner, clientWith, signedInAs } from './testing/users.ts';

const rules: Rules = Object.assign(
  {},
  ...Object.values(import.meta.glob('./testing/access/*.ts', { eager: true })).map((file) => file.rules),
);
const operations = Object.entries(contract.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
);

let installation: Installation;
let ours: { partnerId: number; storeId: number };
/** Each has a role, and outsiders name the column of a rule that applies to them. */
const callers = [];

beforeAll(async () => {
  installation = await openInstallation();
  const partnerId = await addPartner(installation);
  const [storeId] = await addStores(installation, [{ partnerId, email: 'shop@example.com' }]);
  ours = { partnerId, storeId };
  const otherBrand = await installation.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const add = async (name, role, fields, outsider) =>
    callers.push({ name, role, outsider, ...(await signedInAs(installation, role, fields)) });

  for (const role of EVERYONE) await add(role, role, PARTNER_USERS.includes(role) ? { partnerId } : {});
  await add('an unknown role', 'RETIRED_ROLE', { partnerId });
  await add('another partner', 'ADMIN', { partnerId: await addPartner(installation) }, 'otherPartner');
  await add('another brand', 'RMANUFCT', { brandIds: [otherBrand.id] }, 'otherBrand');
  await add('another account manager', 'KAM', {}, 'otherManager');
});
afterAll(() => installation.close());

test('the table names every role and every operation, and nothing else', () => {
  expect(EVERYONE.toSorted()).toEqual([...ROLES.keys()].sort());
  expect(Object.keys(rules).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

function expectedFor({ role, outsider }, rule) {
  if (!rule.may.flat().includes(role)) return 403;
  return outsider ? (rule[outsider] ?? (outsider === 'otherManager' ? rule.otherPartner : undefined)) : 'allowed';
}

const refusalOf = (body, { otherPartner, otherBrand }) =>
  [otherPartner, otherBrand].includes(body.code) ? body.code : JSON.stringify(body);

async function outcomeOf(client, { method, path }, call, rule) {
  const url = path.replace(/\{(\w+)\}/g, (_, name) => call.params?.[name] ?? 1);
  const { status, body } = await client.send(method, url, call.body, call.query);
  if (rule.refusal && body.code === rule.refusal) return 'allowed';
  if (status >= 300) return [401, 403, 404].includes(status) ? status : refusalOf(body, rule);
  return call.marker && !JSON.stringify(body).includes(call.marker) ? 'hidden' : 'allowed';
}

/** Reading changes nothing, so all callers share its records, unless those are made for the caller. */
function callMaker({ method }, rule) {
  let shared: Call | undefined;
  return async ({ user }) => {
    let isPersonal = method !== 'GET';
    const world = {
      installation,
      ...ours,
      get user() {
        isPersonal = true;
        return user;
      },
    };
    const call = shared ?? (await rule.call?.(world));
    if (!isPersonal) shared = call;
    return call;
  };
}

/** Access does not depend on the database, so the slow embedded one takes every sixth role, in turn. */
const callersFor = (operation) =>
  callers.filter(
    ({ outsider }, index) =>
      outsider || process.env.TEST_DATABASE_URL || (index + operations.indexOf(operation)) % 6 === 0,
  );

test.each(operations)('$method $path', async (operation) => {
  const rule = rules[operation.operationId];
  expect(rule, `${operation.operationId} needs a rule in testing/access/`).toBeDefined();
  expect(operation.security.length === 0).toBe(rule === 'public');
  const stranger = await outcomeOf(clientWith(installation), operation, {}, {});
  if (rule === 'public') {
    // Only the refresh needs something, its cookie.
    expect([403, operation.operationId === 'refreshSession' ? 403 : 401]).not.toContain(stranger);
    return;
  }
  expect(stranger).toBe(401);

  const callFor = callMaker(operation, rule);
  const [expected, actual] = [{}, {}];
  for (const caller of callersFor(operation)) {
    expected[caller.name] = expectedFor(caller, rule);
    if (ACCOUNT_MANAGERS.includes(caller.name)) {
      const relation = { accountManagerId: caller.user.id };
      await installation.transaction((tx) => saveRelation(tx, ours.partnerId, installation.brand.id, relation));
    }
    // A missing permission is refused before the request is read, so it needs no records.
    const call = expected[caller.name] === 403 ? {} : await callFor(caller);
    actual[caller.name] = await outcomeOf(caller, operation, call ?? {}, rule);
  }
  expect(actual).toEqual(expected);
});
